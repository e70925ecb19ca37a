import { toast } from '@/components/ui/toast';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { formatRinggit } from '@/lib/domain/money';
import { statusLabel } from '@/lib/domain/statuses';

function describeEffect(before: CaseDetail, { status, approved_loan_amount: amount }: CaseDetail): string | undefined {
  if (status !== before.status) return `The case is now at ${statusLabel(status)}.`;
  return amount === before.approved_loan_amount ? undefined : `The approved amount is now ${formatRinggit(amount)}.`;
}

/** Confirms a change to the submissions, with what it did to the case. */
export function announceWithEffect(done: string, before: CaseDetail, latest: CaseDetail | undefined): void {
  const effect = latest && describeEffect(before, latest);
  toast.success(effect ? `${done}. ${effect}` : done);
}
