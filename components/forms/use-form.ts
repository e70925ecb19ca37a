import { type SubmitEvent, useState } from 'react';
import { flushSync } from 'react-dom';
import { focusFirstInvalid } from '@/components/ui/field';
import { toast } from '@/components/ui/toast';
import { fieldErrorsOf, messageOf } from '@/lib/client/api';

export type FormErrors<Name extends string> = Partial<Record<Name, string | false | undefined>>;

interface FormOptions<Name extends string> {
  names: readonly Name[];
  validate?: (values: Record<Name, string>) => FormErrors<Name>;
  submit: (values: Record<Name, string>) => Promise<unknown> | undefined;
  /** By default a danger toast with the server's message. */
  onFailure?: (error: unknown) => void;
}

/**
 * Reads the values from the form itself at submit, so what was typed or auto-filled before the script
 * arrived counts too. Refusals, its own or the server's, show at their fields and focus the first.
 */
export function useForm<const Name extends string>({ names, validate, submit, onFailure }: FormOptions<Name>) {
  const [errors, setErrors] = useState<Record<string, string | undefined>>({});
  const [busy, setBusy] = useState(false);

  async function onSubmit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    // React would also hand the event to a form that holds this one's sheet.
    event.stopPropagation();
    if (busy) return;

    const form = event.currentTarget;
    const show = (found: FormErrors<string>) => {
      const messages = Object.entries(found).map(([name, message]) => [name, message || undefined]);
      flushSync(() => setErrors(Object.fromEntries(messages)));
      focusFirstInvalid(form);
    };
    const entered = new FormData(form);
    const values = Object.fromEntries(names.map((name) => [name, String(entered.get(name) ?? '')])) as Record<
      Name,
      string
    >;
    const found = validate?.(values) ?? {};
    show(found);
    if (Object.values(found).some(Boolean)) return;

    setBusy(true);
    try {
      await submit(values);
    } catch (error) {
      show(fieldErrorsOf(error));
      if (onFailure) onFailure(error);
      else toast.danger(messageOf(error));
    } finally {
      setBusy(false);
    }
  }

  return {
    busy,
    errors,
    // POST, so that a submit before the script has loaded never puts a password in the address.
    props: { method: 'post', noValidate: true, onSubmit, className: 'flex flex-col gap-4' },
    field: (name: Name) => ({ name, error: errors[name] }),
  };
}
