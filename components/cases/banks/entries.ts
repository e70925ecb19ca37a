import type { BankSubmission } from '@/lib/contract/endpoints/cases/banks';
import type { CalendarDate } from '@/lib/domain/calendar';
import { groupThousands } from '@/lib/domain/money';
import type { BanksAndFees } from '../use-case';

/** A new submission starts from what was last asked of a bank, or else from what the client wants. */
export function newSending(desk: BanksAndFees | undefined, today: CalendarDate) {
  const asked = desk?.submissions.at(-1)?.amount_asked ?? desk?.affordability?.wanted_amount;
  return { bank: '', submitted_on: today, reference: '', amount_asked: groupThousands(asked ?? '') };
}

export function sendingOf({ bank, submitted_on, reference, amount_asked }: BankSubmission) {
  return { bank, submitted_on, reference: reference ?? '', amount_asked: groupThousands(amount_asked ?? '') };
}

export function offerTermsOf(submission: BankSubmission | undefined) {
  return {
    offer_rate: submission?.offer_rate ?? '',
    offer_rate_type: submission?.offer_rate_type ?? 'reducing',
    offer_months: String(submission?.offer_months ?? ''),
  };
}
