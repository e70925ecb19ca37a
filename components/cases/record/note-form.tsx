import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { cardClass } from '@/components/ui/card';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { CaseProps } from '../use-case';

export function NoteForm({ record, reload }: CaseProps) {
  const form = useForm({
    initial: { content: '' },
    rules: () => ({ content: required('Please write a note') }),
    async submit(body) {
      await api('POST /loans/{id}/notes', { params: { id: record.id }, body });
      form.set({ content: '' });
      return 'Note added';
    },
    reload,
  });

  return (
    <Form
      form={form}
      submitLabel="Add note"
      submitVariant="secondary"
      className={`${cardClass} flex flex-col gap-3 p-4`}
    >
      <TextArea
        {...form.field('content')}
        label="Note"
        hint="The applicant never sees it."
        rows={2}
        readOnly={form.busy}
      />
    </Form>
  );
}
