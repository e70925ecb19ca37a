import { useRef } from 'react';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { TextArea } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import type { CaseProps } from '../use-case';

export function NoteForm({ record, reload }: CaseProps) {
  const element = useRef<HTMLFormElement>(null);
  const form = useForm({
    names: ['content'],
    validate: ({ content }) => ({ content: check(content, 'Please write a note') }),
    async submit(body) {
      await api('POST /loans/{id}/notes', { params: { id: record.id }, body });
      element.current?.reset();
      await reload();
      toast.success('Note added');
    },
  });

  return (
    <form {...form.props} ref={element} className={`${cardClass} flex flex-col gap-3 p-4`}>
      <TextArea {...form.field('content')} label="Note" hint="The applicant never sees it." rows={2} />
      <Button type="submit" variant="secondary" busy={form.busy}>
        Add note
      </Button>
    </form>
  );
}
