import { Sentence } from '@/components/ui/sentence';
import type { RequestNote } from '@/lib/domain/applicant/requests';

interface RequestNotesProps {
  notes: RequestNote[];
  /** Stands above the reason for turning a file down, with its {name}. */
  heading: string;
  className?: string;
}

export function RequestNotes({ notes, heading, className = '' }: RequestNotesProps) {
  return notes.map(({ text, file_name }, index) => (
    // biome-ignore lint/suspicious/noArrayIndexKey: two notes can be alike, and none holds state
    <div key={index} className={`text-sm ${className}`}>
      {file_name && (
        <p className="wrap-anywhere font-semibold">
          <Sentence template={heading} value={file_name} />
        </p>
      )}
      <p className="whitespace-pre-line">{text}</p>
    </div>
  ));
}
