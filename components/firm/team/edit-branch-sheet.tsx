import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { useForm } from '@/components/forms/use-form';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Branch } from '@/lib/contract/endpoints/firm/team';
import { BranchFields, branchNameRule, processingFlag } from './branch-fields';

interface EditBranchSheetProps {
  branch: Branch;
  onSaved: () => void;
  onClose: () => void;
}

export function EditBranchSheet({ branch: shown, onSaved, onClose }: EditBranchSheetProps) {
  const params = { id: shown.id };
  const read = useQuery('GET /branches/{id}', { params }, { revalidateOnFocus: true });
  const branch = read.data?.data ?? shown;
  const form = useForm({
    initial: { name: branch.name, is_processing: branch.is_processing ? 'on' : '' },
    rules: () => ({ name: branchNameRule }),
    shown: branch.version,
    async submit(entries, touched, version) {
      const { name, is_processing: flag } = only(entries, touched);
      const is_processing = flag === undefined ? undefined : processingFlag(flag);
      await api('PUT /branches/{id}', { params, body: { name, is_processing, version } });
      return 'Branch updated';
    },
    reload: () => read.mutate(),
    onDone: onSaved,
  });

  return (
    <FormSheet title="Edit branch" onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="This branch">
        <BranchFields field={form.field} />
      </Form>
    </FormSheet>
  );
}
