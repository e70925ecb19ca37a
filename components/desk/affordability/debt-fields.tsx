import { Rows } from '@/components/forms/rows';
import type { FormState } from '@/components/forms/use-form';
import { Checkbox } from '@/components/ui/checkbox';
import { OPTIONAL } from '@/components/ui/field';
import { MoneyField } from '@/components/ui/money-field';
import { TextField } from '@/components/ui/text-field';
import { monthlyTotal } from '@/lib/domain/desk/estimate';
import { readDebts } from '@/lib/domain/desk/estimate-form';
import { deskLimits } from '@/lib/domain/desk/forms';
import { formatSen } from '@/lib/domain/money';
import { blankDebt } from './estimate-entries';

interface DebtFieldsProps extends Pick<FormState<'debts' | 'commitments'>, 'field' | 'errors' | 'set'> {
  mayList: boolean;
}

/** One total, or each debt by itself. A total that is there becomes the first of them. */
export function DebtFields({ field, errors, set, mayList }: DebtFieldsProps) {
  const total = field('commitments');
  const listed: (typeof blankDebt)[] = JSON.parse(field('debts').value);
  const isListed = listed.length > 0;
  const blank = isListed || !total.value ? blankDebt : { ...blankDebt, instalment: total.value, is_deducted: true };
  const entry = { ...field('debts'), onChange: (debts: unknown) => set({ debts: String(debts), commitments: '' }) };
  return (
    <>
      {!isListed && (
        <MoneyField
          {...total}
          label="Monthly commitments"
          note={OPTIONAL}
          hint="Other loans and cards. A single total counts as deducted from salary."
        />
      )}
      {mayList && (
        <Rows {...{ entry, errors, blank }} thing="debt" most={deskLimits.debts}>
          {(ofDebt, debt, change) => (
            <>
              <TextField {...ofDebt('name')} label="What for" note={OPTIONAL} />
              <div className="flex flex-wrap items-start gap-3 *:flex-1 *:basis-[8.5em]">
                <MoneyField {...ofDebt('instalment')} label="Each month" />
                <MoneyField {...ofDebt('balance')} label="Balance" note={debt.settle ? undefined : OPTIONAL} />
              </div>
              <div className="-my-2">
                <Checkbox
                  label="Deducted from salary"
                  checked={debt.is_deducted}
                  onChange={({ target }) => change({ is_deducted: target.checked })}
                />
                <Checkbox
                  label="Settle with this loan"
                  checked={debt.settle}
                  onChange={({ target }) => change({ settle: target.checked })}
                />
              </div>
            </>
          )}
        </Rows>
      )}
      {isListed && (
        <TextField
          readOnly
          label="Monthly commitments"
          value={formatSen(monthlyTotal(readDebts(listed.map(({ instalment }) => ({ instalment }))).debts))}
          error={errors.debts}
        />
      )}
    </>
  );
}
