import { useEffectEvent, useLayoutEffect } from 'react';
import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { usePortal } from '@/components/shell/portal-context';
import { cardClass } from '@/components/ui/card';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { storedInTab } from '@/lib/client/stored';
import type { CaseProps } from '../use-case';

export function NoteForm({ record, reload }: CaseProps) {
  // Kept by the tab until it is added, so that it outlasts a look at Details, the desk or the login page.
  const unsentKey = `note:${usePortal().me.id}:${record.id}`;
  const form = useForm({
    initial: { content: '' },
    rules: () => ({ content: required('Please write a note') }),
    async submit(body) {
      await api('POST /loans/{id}/notes', { params: { id: record.id }, body });
      storedInTab.remove(unsentKey);
      form.reset();
      return 'Note added';
    },
    reload,
  });
  const content = form.field('content');
  useLeaveWarning(content.value !== '');
  const restore = useEffectEvent(() => content.onChange(String(storedInTab.read(unsentKey) ?? '')));
  useLayoutEffect(() => restore(), []);

  return (
    <Form
      form={form}
      submitLabel="Add note"
      submitVariant="secondary"
      className={`${cardClass} flex flex-col gap-3 p-4`}
    >
      <TextArea
        {...content}
        onChange={(event) => {
          content.onChange(event);
          storedInTab.write(unsentKey, event.target.value);
        }}
        label="Note"
        hint="The applicant never sees it."
        rows={2}
        readOnly={form.busy}
      />
    </Form>
  );
}
