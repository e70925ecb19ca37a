import { useState } from 'react';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { required } from '@/components/forms/rules';
import { toastUnlessAtField } from '@/components/forms/save';
import { useForm } from '@/components/forms/use-form';
import { TextArea } from '@/components/ui/text-field';
import { api, apiUrl, queryByPost } from '@/lib/client/api';
import { timings } from '@/lib/client/timings';
import type { Answer, Sent } from '@/lib/contract/calls';
import type { PastedRow } from '@/lib/contract/endpoints/firm/invitations';
import { isApiError } from '@/lib/contract/errors';
import { commonEntries, type InviteSheetProps, MailSwitch, PlaceFields, placeIn } from './invite-fields';
import { PastedRows } from './pasted-rows';

const PREVIEW = 'POST /invitations/preview';

type Pasted = Sent<typeof PREVIEW, 'body'>;

function doneText(invited: number, mailed: number): string {
  if (mailed === invited) return `${invited} invited by mail`;
  if (mailed === 0) return `${invited} invited. Now send each their link.`;
  return `${invited} invited, ${mailed} by mail. Now send the others their links.`;
}

/** The button checks the list, and invites only those who have been shown for the list as it stands. */
export function PasteSheet(sheet: InviteSheetProps) {
  const [checked, setChecked] = useState<{ pasted: Pasted; rows: PastedRow[] }>();

  async function check(pasted: Pasted) {
    const { data } = await queryByPost<Answer<typeof PREVIEW>>(apiUrl(PREVIEW), pasted, timings.requestTimeout);
    setChecked({ pasted, rows: data });
  }

  const form = useForm({
    initial: { text: '', ...commonEntries(sheet) },
    rules: () => ({ text: required('Please paste a list') }),
    async submit(entries) {
      const pasted = { text: entries.text, ...placeIn(entries) };
      if (ready.length === 0) return check(pasted);
      const body = { ...pasted, lines: ready.map(({ line }) => line), by_mail: entries.by_mail !== '' };
      await api('POST /invitations/batch', { body }).catch(async (error) => {
        if (isApiError(error, 'conflict')) await check(pasted);
        throw error;
      });
      return doneText(ready.length, body.by_mail ? mailable : 0);
    },
    reload: sheet.reload,
    onDone: () => ready.length > 0 && sheet.onClose(),
    onFailure: toastUnlessAtField,
  });

  const isCurrent = (['text', 'role', 'branch_id'] as const).every(
    (name) => checked?.pasted[name] === form.entries[name],
  );
  const rows: PastedRow[] = (isCurrent && checked?.rows) || [];
  const ready = rows.filter((row) => 'invitee' in row);
  const mailable = ready.filter(({ invitee }) => invitee.email).length;
  const leftOut = rows.length - ready.length;
  const inviteLabel = `Invite ${ready.length}${leftOut > 0 ? `, leave out ${leftOut}` : ''}`;

  return (
    <FormSheet title="Paste a list" fullScreen onClose={sheet.onClose}>
      <Form form={form} submitLabel={ready.length > 0 ? inviteLabel : 'Check the list'} subject="The team">
        <TextArea
          {...form.field('text')}
          label="People"
          hint="From Excel, Google Sheets or WhatsApp. Each needs a name, and an email or a phone."
          placeholder={'Siti Aminah, siti@example.com\nKumar Selvam, 012-345 6789'}
          rows={7}
          wrap="off"
          spellCheck={false}
          autoCapitalize="none"
        />
        <PlaceFields field={form.field} branch={sheet.branch} hint="A row may name a role and a branch of its own." />
        {checked && <PastedRows rows={checked.rows} />}
        {sheet.sendsMail && mailable > 0 && <MailSwitch field={form.field} />}
      </Form>
    </FormSheet>
  );
}
