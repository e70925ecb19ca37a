import type { Desk } from '@/lib/contract/endpoints/desk';
import type { CalendarDate } from '@/lib/domain/calendar';
import { groupThousands } from '@/lib/domain/money';
import type { Submission } from '../use-case';

/** A new submission starts from what was last asked of a bank, or else from what the client wants. */
export function newSending(desk: Desk | undefined, today: CalendarDate) {
  const asked = desk?.submissions.at(-1)?.amount_asked ?? desk?.affordability?.wanted_amount;
  return { bank: '', submitted_on: today, reference: '', amount_asked: groupThousands(asked ?? '') };
}

export function sendingOf({ bank, submitted_on, reference, amount_asked }: Submission) {
  return { bank, submitted_on, reference: reference ?? '', amount_asked: groupThousands(amount_asked ?? '') };
}

export function offerTermsOf(submission: Submission | undefined) {
  return {
    offer_rate: submission?.offer_rate ?? '',
    offer_rate_type: submission?.offer_rate_type ?? 'reducing',
    offer_months: String(submission?.offer_months ?? ''),
  };
}
