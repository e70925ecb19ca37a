import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import type { Branch } from '@/lib/contract/endpoints/team';
import { BranchFields } from './branch-fields';

interface EditBranchSheetProps {
  branch: Branch;
  onSaved: () => void;
  onClose: () => void;
}

export function EditBranchSheet({ branch, onSaved, onClose }: EditBranchSheetProps) {
  const form = useForm({
    names: ['name', 'is_processing'],
    validate: ({ name }) => ({ name: check(name, 'Branch name required') }),
    async submit({ name, is_processing }) {
      const body = { name, is_processing: is_processing === '1' ? 1 : 0 } as const;
      await api('PUT /branches/{id}', { params: { id: branch.id }, body });
      toast.success('Branch updated');
      onSaved();
    },
  });

  return (
    <Sheet title="Edit branch" onClose={onClose}>
      <form {...form.props}>
        <BranchFields branch={branch} nameError={form.field('name').error} />
        <Button type="submit" busy={form.busy}>
          Save
        </Button>
      </form>
    </Sheet>
  );
}
