import { Copy } from 'lucide-react';
import { toastUnlessAtField } from '@/components/forms/toast-unless-at-field';
import { useForm } from '@/components/forms/use-form';
import { Button, buttonClass } from '@/components/ui/button';
import { copyText } from '@/components/ui/copy-text';
import { QrCode } from '@/components/ui/qr-code';
import { TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import type { Enrolment } from '@/lib/contract/endpoints/second-factor';
import { appCodeInput, CODE_REQUIRED } from '../account/code-field';

interface LinkAppProps extends Enrolment {
  onLinked: (recoveryCodes: string[]) => void;
}

/** A phone cannot scan its own screen, so the link and the key stand beside the QR code. */
export function LinkApp({ secret, uri, onLinked }: LinkAppProps) {
  const form = useForm({
    names: ['code'],
    validate: ({ code }) => ({ code: !code.trim() && CODE_REQUIRED }),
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
        <code className="min-w-0 flex-1 text-sm">{secret.replace(/.{4}(?!$)/g, '$& ')}</code>
        <Button variant="icon" aria-label="Copy the key" onClick={() => copyText(secret, 'key')}>
          <Copy size={20} />
        </Button>
      </div>
      <h2 className="mt-2 font-bold">2. Enter the code that it shows</h2>
      <form {...form.props}>
        <TextField {...form.field('code')} {...appCodeInput} label="Code" />
        <Button type="submit" busy={form.busy}>
          Turn on
        </Button>
      </form>
    </>
  );
}
