import { isOpenSubmission } from './outcomes';

/** What a change of status says about a bank. */
export type BankMoment = 'sent' | 'approved' | 'rejected';

const moments = new Map<string, BankMoment>([
  ['processing_under_bank', 'sent'],
  ['proceed_to_next_bank', 'sent'],
  ['appeal', 'sent'],
  ['loan_approved', 'approved'],
  ['loan_rejected', 'rejected'],
]);

export const bankMomentOf = (status: string) => moments.get(status);

/** The submissions that a bank's answer could be about. */
export function answerable<Submission extends Parameters<typeof isOpenSubmission>[0]>(
  submissions: Submission[],
  moment: BankMoment,
): Submission[] {
  if (moment === 'sent') return [];
  return submissions.filter(moment === 'approved' ? isOpenSubmission : ({ outcome }) => outcome === 'pending');
}
