import type { ReactNode } from 'react';
import type { DeskSheetProps } from '@/components/cases/use-case';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { toast } from '@/components/ui/toast';
import { messageOf } from '@/lib/client/api';
import { type Rules, readEntries } from '@/lib/domain/desk/entries';
import { type EntryOf, useEntries } from './use-entries';
import { useForm } from './use-form';

interface FormSheetProps<Name extends string> extends Pick<DeskSheetProps, 'reload' | 'onClose'> {
  title: string;
  initial: Record<Name, string>;
  /** The backend goes by the same ones. */
  rules: (entries: Record<Name, string>) => Rules;
  save: (entries: Record<Name, string>) => Promise<unknown>;
  saveLabel?: string;
  savedText: string;
  /** Below the form's button. */
  footer?: ReactNode;
  children: (entry: EntryOf<Name>, entries: Record<Name, string>) => ReactNode;
}

export function FormSheet<Name extends string>(props: FormSheetProps<Name>) {
  const { title, initial, rules, save, saveLabel = 'Save', savedText, footer, children, reload, onClose } = props;
  const { entries, withErrors } = useEntries(initial);
  const form = useForm({
    names: [],
    validate: () => readEntries(rules(entries), entries).complaints,
    async submit() {
      await save(entries);
      await reload();
      toast.success(savedText);
      onClose();
    },
    onFailure(error) {
      toast.danger(messageOf(error));
      reload();
    },
  });

  return (
    <Sheet title={title} onClose={onClose}>
      <form {...form.props}>
        {children(withErrors(form.errors), entries)}
        <Button type="submit" busy={form.busy}>
          {saveLabel}
        </Button>
      </form>
      {footer}
    </Sheet>
  );
}
