import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { TextField } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';

const WORD = 'ERASE';

interface EraseFormProps {
  caseId: number;
  openCases: number;
  onErased: () => void;
}

export function EraseForm({ caseId, openCases, onErased }: EraseFormProps) {
  const form = useForm({
    names: ['word'],
    validate: ({ word }) => ({ word: word.trim().toUpperCase() !== WORD && `Please type ${WORD}` }),
    async submit() {
      await api('POST /loans/{id}/erase-customer', { params: { id: caseId } });
      toast.success('Customer erased');
      onErased();
    },
  });
  return (
    <form {...form.props}>
      <Banner tone="red">
        This cannot be undone. Their details, documents and notes go. Statuses and amounts stay, without a name.
      </Banner>
      {openCases > 0 && (
        <Banner tone="amber">
          {openCases === 1 ? '1 case is' : `${openCases} cases are`} still open, and cannot be changed afterwards. Close
          or cancel first what should not count as open.
        </Banner>
      )}
      <TextField {...form.field('word')} label={`Type ${WORD} to confirm`} autoComplete="off" autoFocus />
      <Button type="submit" variant="danger" busy={form.busy}>
        Erase for good
      </Button>
    </form>
  );
}
