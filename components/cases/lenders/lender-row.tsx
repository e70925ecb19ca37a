import { SheetButton } from '@/components/ui/card-parts';
import { joined } from '@/components/ui/facts';
import { Tag } from '@/components/ui/tag';
import type { Lender } from '@/lib/contract/endpoints/cases/lenders';
import { choiceLabels } from '@/lib/domain/application/labels';
import { hasRules } from '@/lib/domain/desk/lender-form';
import { formatRinggit } from '@/lib/domain/money';
import { Bankers } from './bankers';

function describeRules(lender: Lender) {
  const { rate, rate_type, ceiling, basis, max_months, min_amount, max_amount, min_income, max_age } = lender;
  return joined(
    rate && `${rate}% ${rate_type}`,
    ceiling !== null && `ceiling ${ceiling}% of ${basis} pay`,
    max_months !== null && `up to ${max_months} months`,
    min_amount && `from ${formatRinggit(min_amount)}`,
    max_amount && `up to ${formatRinggit(max_amount)}`,
    min_income && `pay from ${formatRinggit(min_income)}`,
    max_age !== null && `until age ${max_age}`,
    lender.employer_types.map((type) => choiceLabels[type]).join(', '),
  );
}

export function LenderRow({ lender, onEdit }: { lender: Lender; onEdit?: () => void }) {
  const { name, is_retired, other_names, note, contacts } = lender;
  return (
    <li className="px-4 py-1">
      <div className="flex min-h-touch flex-wrap items-center gap-x-2">
        <h2 translate="no" className="min-w-0 flex-1 basis-[5em] font-semibold">
          {name}
        </h2>
        {is_retired ? <Tag tone="grey">Retired</Tag> : !hasRules(lender) && <Tag tone="amber">No rules</Tag>}
        {onEdit && (
          <span className="-mr-2 text-sm">
            <SheetButton label={`Edit ${name}`} onOpen={onEdit}>
              Edit
            </SheetButton>
          </span>
        )}
      </div>
      <p className="pb-2 text-sm empty:hidden">{describeRules(lender)}</p>
      {other_names.length > 0 && (
        <p className="pb-2 text-muted text-sm">
          Also known as <span translate="no">{other_names.join(', ')}</span>
        </p>
      )}
      {note && <p className="whitespace-pre-line pb-2 text-muted text-sm">{note}</p>}
      <Bankers contacts={contacts} />
    </li>
  );
}
