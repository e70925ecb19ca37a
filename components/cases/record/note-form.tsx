import { useEffectEvent, useLayoutEffect } from 'react';
import { Form } from '@/components/forms/form';
import { required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { useLeaveWarning } from '@/components/forms/use-leave-warning';
import { usePortal } from '@/components/shell/portal-context';
import { cardClass } from '@/components/ui/card';
import { TextArea } from '@/components/ui/text-field';
import { api, isKeyUsed } from '@/lib/client/api';
import { storedInTab } from '@/lib/client/stored';
import { newKey } from '@/lib/client/write-keys';
import type { CaseProps } from '../use-case';

/** With its key, since a try may have added it without the answer coming. */
type Unsent = { content: string; key: string } | null | undefined;

export function NoteForm({ record, reload }: CaseProps) {
  // Kept by the tab until it is added, so that it outlasts a look at Details, the desk or the login page.
  const place = `note:${usePortal().me.id}:${record.id}`;
  const unsent = () => storedInTab.read(place) as Unsent;
  const keep = (content: string, key = unsent()?.key ?? newKey()) =>
    content ? storedInTab.write(place, { content, key }) : storedInTab.remove(place);

  const form = useForm({
    initial: { content: '' },
    rules: () => ({ content: required('Please write a note') }),
    async submit(body) {
      await api('POST /loans/{id}/notes', { params: { id: record.id }, body, idempotencyKey: unsent()?.key }).catch(
        (error) => {
          if (isKeyUsed(error)) keep(body.content, newKey());
          throw error;
        },
      );
      keep('');
      form.reset();
      return 'Note added';
    },
    reload,
  });
  const content = form.field('content');
  useLeaveWarning(content.value !== '');
  const restore = useEffectEvent(() => content.onChange(unsent()?.content ?? ''));
  useLayoutEffect(() => restore(), []);

  return (
    <Form
      form={form}
      submitLabel="Add note"
      adds="note"
      submitVariant="secondary"
      className={`${cardClass} flex flex-col gap-3 p-4`}
    >
      <TextArea
        {...content}
        onChange={(event) => {
          content.onChange(event);
          keep(event.target.value);
        }}
        label="Note"
        hint="The applicant never sees it."
        rows={2}
        readOnly={form.busy}
      />
    </Form>
  );
}
