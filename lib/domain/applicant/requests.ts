import type { Need } from '../statuses';

/** What staff wrote to the applicant. With a file's name, it is why that file was turned down. */
export interface RequestNote {
  text: string;
  file_name: string | null;
}

interface Progress {
  notes: RequestNote[];
  received: number;
}

/** One for each file that was turned down. The applicant may still put them all into one. */
export function filesExpected({ notes }: Pick<Progress, 'notes'>): number {
  return Math.max(1, notes.filter((note) => note.file_name !== null).length);
}

export const isFulfilled = (request: Progress) => request.received >= filesExpected(request);

/** What the applicant is told beside their requests. `checking` stands until staff have looked and moved the status. */
export function needBeside(requests: Progress[], need: Need): Need | 'checking' | undefined {
  if (!requests.every(isFulfilled)) return need === 'nothing' || need === 'documents' ? undefined : need;
  return need === 'documents' && requests.length > 0 ? 'checking' : need;
}

/** Banks and the EPF name a statement after its owner's IC, which a tracking link must not give away. */
export function withoutIc(fileName: string, ic: string | null): string {
  const digits = ic?.match(/\d/g) ?? [];
  return digits.length < 6 ? fileName : fileName.replace(new RegExp(digits.join('[^\\p{L}\\d]*'), 'gu'), '…');
}
