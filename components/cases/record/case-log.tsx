import { useFeature } from '@/components/shell/portal-context';
import { useClock } from '@/components/shell/use-clock';
import { cardClass } from '@/components/ui/card';
import { solidTones } from '@/components/ui/tones';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import type { LogEntry } from '@/lib/contract/endpoints/cases/record';
import { formatInstant } from '@/lib/domain/business-time';
import { statusTone } from '@/lib/domain/statuses';
import { StatusTag } from '../status-tag';
import type { CaseProps } from '../use-case';
import { NoteForm } from './note-form';

function TimelineEntry({
  entry: { kind, status, content, user, created_at },
  timeZone,
}: {
  entry: LogEntry;
  timeZone: string;
}) {
  const movedTo = kind === 'status' || kind === 'submission' ? status : null;
  const author = user?.name ?? (kind === 'submission' ? 'Applicant' : undefined);
  return (
    <li className="group flex gap-3">
      <span aria-hidden className="flex flex-col items-center gap-1.5 pt-1.5">
        <span
          className={`size-3 flex-none rounded-full ${movedTo ? solidTones[statusTone(movedTo)] : 'border-2 border-edge'}`}
        />
        <span className="w-0.5 flex-1 bg-line group-last:hidden" />
      </span>
      <div className="flex min-w-0 flex-col items-start gap-1 pb-5 group-last:pb-0">
        {movedTo && <StatusTag status={movedTo} />}
        {content && (
          <p className="whitespace-pre-line">
            <WholeAmounts>{content}</WholeAmounts>
          </p>
        )}
        <p className="text-muted text-xs">
          <span translate={user ? 'no' : undefined}>{author}</span>
          {author && created_at && ' · '}
          {created_at && formatInstant(created_at, timeZone)}
        </p>
      </div>
    </li>
  );
}

export function CaseLog({ record, reload }: CaseProps) {
  const { timeZone } = useClock();
  return (
    <>
      {useFeature('notes') && <NoteForm record={record} reload={reload} />}
      {record.comments.length === 0 ? (
        <p className={`${cardClass} p-4 text-muted`}>Nothing has been logged yet.</p>
      ) : (
        <ol aria-label="Log" className={`${cardClass} p-4`}>
          {record.comments.map((entry) => (
            <TimelineEntry key={entry.id} entry={entry} timeZone={timeZone} />
          ))}
        </ol>
      )}
    </>
  );
}
