import { Copy } from 'lucide-react';
import { Form } from '@/components/forms/form';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { Button, buttonClass } from '@/components/ui/button';
import { copyText } from '@/components/ui/copy-text';
import { QrCode } from '@/components/ui/qr-code';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { Enrolment } from '@/lib/contract/endpoints/firm/second-factor';
import { appCodeInput, codeRule } from '../account/code-field';

interface LinkAppProps extends Enrolment {
  onLinked: (recoveryCodes: string[]) => void;
}

/** A phone cannot scan its own screen, so the link and the key stand beside the QR code. */
export function LinkApp({ secret, uri, onLinked }: LinkAppProps) {
  const form = useForm({
    initial: { code: '' },
    rules: () => ({ code: codeRule }),
    submit: async (body) => onLinked((await api('POST /second-factor/confirm', { body })).data.recovery_codes),
    onFailure: toastUnlessAtField,
  });
  return (
    <>
      <h2 className="font-bold">1. Add this account to your app</h2>
      <a href={uri} className={buttonClass('secondary')}>
        Open the app on this phone
      </a>
      <p className="text-muted text-sm">Or scan this with it, or type in the key.</p>
      <div className="mx-auto size-[200px]">
        <QrCode text={uri} label="QR code for the authenticator app" />
      </div>
      <div className="flex items-center gap-2 rounded-control bg-sunken py-1 pl-3">
        <code translate="no" className="min-w-0 flex-1 text-sm">
          {secret.replace(/.{4}(?!$)/g, '$& ')}
        </code>
        <Button variant="icon" aria-label="Copy the key" onClick={() => copyText(secret, 'key')}>
          <Copy size={20} />
        </Button>
      </div>
      <h2 className="mt-2 font-bold">2. Enter the code that it shows</h2>
      <Form form={form} submitLabel="Turn on">
        <TextField {...form.field('code')} {...appCodeInput} label="Code" />
      </Form>
    </>
  );
}
