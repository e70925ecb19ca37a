import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { useForm } from '@/components/forms/use-form';
import { api } from '@/lib/client/api';
import type { Branch } from '@/lib/contract/endpoints/firm/team';
import { BranchFields, branchNameRule, processingFlag } from './branch-fields';

interface EditBranchSheetProps {
  branch: Branch;
  onSaved: () => void;
  onClose: () => void;
}

export function EditBranchSheet({ branch, onSaved, onClose }: EditBranchSheetProps) {
  const form = useForm({
    initial: { name: branch.name, is_processing: branch.is_processing ? 'on' : '' },
    rules: () => ({ name: branchNameRule }),
    async submit({ name, is_processing }) {
      const body = { name, is_processing: processingFlag(is_processing) } as const;
      await api('PUT /branches/{id}', { params: { id: branch.id }, body });
      return 'Branch updated';
    },
    onDone: onSaved,
  });

  return (
    <FormSheet title="Edit branch" onClose={onClose}>
      <Form form={form} submitLabel="Save">
        <BranchFields field={form.field} />
      </Form>
    </FormSheet>
  );
}
