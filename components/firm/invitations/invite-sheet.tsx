import { useState } from 'react';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { required } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { emailInput, TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { parseEmail } from '@/lib/domain/email';
import { NO_CONTACT } from '@/lib/domain/invitations';
import { parsePhone } from '@/lib/domain/phone';
import { cleanText } from '@/lib/domain/text';
import { phoneRule } from '../team/phone-field';
import { commonEntries, type InviteSheetProps, MailSwitch, PlaceFields, placeIn } from './invite-fields';
import { type Addressee, SendLink } from './send-link';

function InviteForm({ onUnmailed, ...sheet }: InviteSheetProps & { onUnmailed: (addressee: Addressee) => void }) {
  const form = useForm({
    initial: { name: '', email: '', phone: '', ...commonEntries(sheet) },
    rules: ({ email, phone }) => ({
      name: required('Name required'),
      email: Boolean(cleanText(email) || !cleanText(phone)) && required(NO_CONTACT, parseEmail),
      phone: phoneRule,
    }),
    async submit({ name, email, phone, ...common }) {
      const body = { name, email, phone, ...placeIn(common), by_mail: isMailed };
      const { id } = (await api('POST /invitations', { body })).data;
      if (isMailed) return 'The invitation is on its way';
      const number = parsePhone(phone);
      return onUnmailed({ id, phone: number.ok ? number.value : null });
    },
    reload: sheet.reload,
    onDone: () => isMailed && sheet.onClose(),
    onFailure: toastUnlessAtField,
  });
  const mayBeMailed: boolean = sheet.sendsMail && cleanText(form.entries.email) !== '';
  const isMailed: boolean = mayBeMailed && form.entries.by_mail !== '';

  return (
    <Form form={form} submitLabel={isMailed ? 'Send invitation' : 'Get the link'}>
      <TextField {...form.field('name')} label="Name" />
      <TextField
        {...form.field('email')}
        {...emailInput}
        label="Email"
        hint="Without one, they enter their own on joining."
      />
      <TextField
        {...form.field('phone')}
        label="Phone"
        hint="For WhatsApp. Optional if you give an email."
        type="tel"
      />
      <PlaceFields field={form.field} branch={sheet.branch} />
      {mayBeMailed && <MailSwitch field={form.field} />}
    </Form>
  );
}

/** An invitation that is not mailed leads straight on to its link. */
export function InviteSheet(props: InviteSheetProps) {
  const [invited, setInvited] = useState<Addressee>();
  return (
    <FormSheet title={invited ? 'Send the link' : 'Invite someone'} onClose={props.onClose}>
      {invited ? <SendLink to={invited} reload={props.reload} /> : <InviteForm {...props} onUnmailed={setInvited} />}
    </FormSheet>
  );
}
