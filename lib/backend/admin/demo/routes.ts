import { isCancelled } from '@/lib/domain/pipeline';
import { type Status, statuses, statusesInGroup, statusKeys } from '@/lib/domain/statuses';
import type { Chance } from './chance';

/** The shortest way from `new` to each status, by way of the agreement. */
const routes = new Map<Status, Status[]>([['new', []]]);
for (const [from, route] of routes) {
  for (const to of statuses[from].next) {
    const skipsAgreement = from === 'submitted' && to === 'pending_for_documents';
    if (!routes.has(to) && !skipsAgreement) routes.set(to, [...route, to]);
  }
}

const GIVEN_UP_AT: Status[] = ['submitted', 'proceed_to_agreement', 'pending_for_documents', 'loan_rejected'];

function destination({ pick, oneIn }: Chance, ageInDays: number, index: number): Status {
  if (ageInDays < 2) return pick(['new', 'new', 'submitted']);
  if (ageInDays < 70 || oneIn(12)) return statusKeys[index % statusKeys.length] ?? 'new';
  return oneIn(3) ? pick([...statusesInGroup('cancelled'), 'loan_rejected']) : 'fees_collected';
}

/** The statuses that a case of this age has been through after `new`. Recent cases take every status in turn. */
export function inventRoute(chance: Chance, ageInDays: number, index: number): Status[] {
  const last = destination(chance, ageInDays, index);
  if (!isCancelled(last)) return routes.get(last) ?? [];
  return [...(routes.get(chance.pick(GIVEN_UP_AT)) ?? []), last];
}

export const statusComments: Partial<Record<Status, string[]>> = {
  submitted: ['Spoke to the client. Wants to combine two card balances.', 'IC and pay slips checked.'],
  pending_for_documents: ['Waiting for the latest three pay slips.', 'The EPF statement is out of date.'],
  pending_for_additional_documents: ['The bank asks for a letter from the employer.'],
  processing_under_bank: ['Sent to the bank this morning.', 'The officer expects an answer within a week.'],
  loan_rejected: ['Monthly commitments are too high.', 'Too short a time with the current employer.'],
  appeal: ['Appealed with proof that the car loan is settled.'],
  loan_approved: ['Approved over seven years.', 'Approved. The client accepts the offer.'],
  drop_unqualified: ['Income is below what our banks accept.'],
  customer_unreachable: ['No answer to four calls and two messages.'],
  customer_cancelled: ['The client no longer needs the loan.', 'The client borrowed from family instead.'],
};

export const notes = [
  'Prefers calls after 6 pm.',
  'Reminded the client on WhatsApp.',
  'HR confirmed the employment by phone.',
];
