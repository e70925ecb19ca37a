import { ChevronRight } from 'lucide-react';
import { joined } from '@/components/ui/facts';
import { Tag } from '@/components/ui/tag';
import type { BankSubmission } from '@/lib/contract/endpoints/cases/banks';
import { formatDate } from '@/lib/domain/calendar';
import { outcomes } from '@/lib/domain/desk/outcomes';
import { formatRinggit } from '@/lib/domain/money';

const ANSWERED_OFFERS = {
  undecided: outcomes.approved,
  accepted: { label: 'Offer accepted', tone: 'green' },
  declined: { label: 'Offer not taken', tone: 'grey' },
} as const;

function describeOffer(offer: BankSubmission) {
  const { offer_amount, offer_rate, offer_rate_type, offer_effective_rate, offer_months, offer_instalment } = offer;
  const effective = offer_rate_type === 'flat' && offer_effective_rate ? ` (${offer_effective_rate}% effective)` : '';
  return joined(
    offer_amount && formatRinggit(offer_amount),
    offer_rate && `${offer_rate}% ${offer_rate_type}${effective}`,
    offer_months !== null && `${offer_months} months`,
    offer_instalment && `about ${formatRinggit(offer_instalment)} a month`,
  );
}

export function SubmissionSummary({ submission, opens }: { submission: BankSubmission; opens?: boolean }) {
  const { bank, outcome, offer_answer, submitted_on, decided_on, amount_asked, reference, reason } = submission;
  const { label, tone } = offer_answer ? ANSWERED_OFFERS[offer_answer] : outcomes[outcome];
  return (
    <span className="flex flex-col gap-1">
      <span className="flex flex-wrap items-center gap-x-1">
        <span translate="no" className="min-w-0 flex-auto font-semibold">
          {bank}
        </span>
        <Tag tone={tone}>{label}</Tag>
        {opens && <ChevronRight size={20} className="-mr-1 text-muted" />}
      </span>
      <span className="whitespace-pre-line text-sm empty:hidden">{reason ?? describeOffer(submission)}</span>
      <span className="text-muted text-xs">
        {joined(
          `Sent ${formatDate(submitted_on)}`,
          amount_asked && `asked ${formatRinggit(amount_asked)}`,
          reference,
          decided_on && `${outcome} ${formatDate(decided_on)}`,
        )}
      </span>
    </span>
  );
}
