import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { CommissionRates } from '@/lib/contract/endpoints/desk/commissions';
import { optional } from '@/lib/domain/entries';
import { commissionParts, commissionRate, perPart } from '@/lib/domain/fees/commissions';
import { formatPercent, percentEntry } from '@/lib/domain/fees/terms';

interface RatesSheetProps {
  rates: CommissionRates;
  /** Without one, the defaults. */
  personId?: number;
  reload: () => Promise<unknown>;
  onClose: () => void;
}

const LABELS = { lead: 'As the lead', assignee: 'As the assignee', manager: "As the branch's named manager" };

export function RatesSheet({ rates: { defaults, people, version }, personId, reload, onClose }: RatesSheetProps) {
  const person = people.find(({ id }) => id === personId);
  const form = useForm({
    initial: perPart((part) => percentEntry((personId ? person?.rates : defaults)?.[part])),
    rules: () => perPart(() => optional(commissionRate)),
    shown: version,
    async submit(entries, touched, seen) {
      const body = { ...only(entries, touched), version: seen };
      if (personId) await api('PATCH /commission-rates/users/{id}', { params: { id: personId }, body });
      else await api('PATCH /commission-rates', { body });
      return 'Rates saved';
    },
    reload,
    onDone: onClose,
    onFailure: toastUnlessAtField,
  });
  return (
    <FormSheet title={person?.name ?? 'Default rates'} onClose={onClose}>
      <Form form={form} submitLabel="Save">
        <p className="text-muted text-sm">In percent of each payment from now on, without its tax.</p>
        {commissionParts.map((part) => (
          <TextField
            key={part}
            {...form.field(part)}
            label={LABELS[part]}
            hint={person && `Empty follows the default, ${formatPercent(defaults[part])}.`}
            inputMode="decimal"
          />
        ))}
      </Form>
    </FormSheet>
  );
}
