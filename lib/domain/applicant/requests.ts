import { isPaidOut } from '../pipeline';
import type { Need, Status } from '../statuses';

/** What staff wrote to the applicant. With a file's name, it is why that file was turned down. */
export interface RequestNote {
  text: string;
  file_name: string | null;
}

interface Progress {
  received: number;
  expected: number;
}

export const isFulfilled = ({ received, expected }: Progress) => received >= expected;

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

/** An unanswered request is mailed again so many days after it was made. From the last on, it is the lead's to chase. */
export const REMINDER_DAYS = [2, 5] as const;

/** A loan that has been paid out since has done without what was asked for, so nobody is chased for that. */
export const isOvertaken = (askedAt: number, { status, status_since }: { status: Status; status_since: number }) =>
  isPaidOut(status) && askedAt <= status_since;
