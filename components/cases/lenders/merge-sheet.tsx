import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { required } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { SelectField } from '@/components/ui/select-field';
import { api } from '@/lib/client/api';
import type { Lender } from '@/lib/contract/endpoints/cases/lenders';
import { hasRules } from '@/lib/domain/desk/lender-form';

interface MergeSheetProps {
  lender: Lender;
  lenders: Lender[];
  reload: () => Promise<unknown>;
  onDone: () => void;
  onClose: () => void;
}

export function MergeSheet({ lender, lenders, reload, onDone, onClose }: MergeSheetProps) {
  const others = lenders.filter(({ id }) => id !== lender.id);
  const form = useForm({
    initial: { into_id: '' },
    shown: lender.version,
    rules: () => ({ into_id: required('Please choose the lender that stays') }),
    submit: ({ into_id }, _touched, version) =>
      api('POST /lenders/{id}/merge', { params: { id: lender.id }, body: { into_id, version } }).then(
        () => 'Lenders merged',
      ),
    reload,
    onFailure: toastUnlessAtField,
    onDone,
  });
  const staying = others.find(({ id }) => String(id) === form.entries.into_id);
  return (
    <FormSheet title={`Merge ${lender.name}`} onClose={onClose}>
      <Form form={form} submitLabel="Merge for good" submitVariant="danger" subject="This lender" onlyConfirms>
        <SelectField
          {...form.field('into_id')}
          label="Into"
          placeholder="Choose"
          options={others.map(({ id, name }) => ({ value: String(id), label: name, isName: true }))}
        />
        {staying && (
          <Banner tone="amber">
            Every submission to {lender.name} will count as one to {staying.name}, which also gets its bankers. The
            rules of {hasRules(lender) && !hasRules(staying) ? lender.name : staying.name} hold. This cannot be undone.
          </Banner>
        )}
      </Form>
    </FormSheet>
  );
}
