import { Copy, MessageCircle } from 'lucide-react';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { QuickChoices } from '@/components/forms/quick-choices';
import { useAction } from '@/components/forms/use-action';
import { useForm } from '@/components/forms/use-form';
import { useReadOnOpen } from '@/components/forms/use-read-on-open';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { copyText } from '@/components/ui/copy-text';
import { Sheet } from '@/components/ui/sheet';
import { TextArea } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { invitationText } from '@/lib/domain/applicant/messages';
import { lossForm } from '@/lib/domain/applicant/prospects';
import { languageNames, languages } from '@/lib/domain/language';
import { ProspectForm, useProspectForm } from './prospect-form';
import type { ProspectProps } from './prospect-screen';

type SheetProps = ProspectProps & { onClose: () => void };

const USUAL_REASONS = ['Not interested', 'Cannot be reached', 'Does not qualify', 'Took a loan elsewhere'];

function EditSheet({ prospect, reload, onClose }: SheetProps) {
  const form = useProspectForm({
    prospect,
    save: (body) => api('PATCH /prospects/{id}', { params: { id: prospect.id }, body }).then(() => 'Prospect saved'),
    reload,
    onDone: onClose,
  });
  return (
    <FormSheet title="Edit prospect" onClose={onClose}>
      <ProspectForm form={form} />
    </FormSheet>
  );
}

function LinkSheet({ prospect: { id, phone, link, case_id }, reload, onClose }: SheetProps) {
  useReadOnOpen(reload);
  const { run } = useAction({ reload, onDone: onClose });
  const noteSent = () => run(() => api('POST /prospects/{id}/link-sent', { params: { id } }));
  return (
    <Sheet title="Send the form" onClose={onClose}>
      {link ? (
        <>
          <p className="text-center text-muted text-sm">
            This link opens the form with their name and phone filled in, and shows nothing else. It is for them alone.
          </p>
          {languages.map((language) => (
            <a
              key={language}
              href={whatsAppLink(phone, invitationText(language, link))}
              target="_blank"
              rel="noreferrer"
              onClick={noteSent}
              className={buttonClass()}
            >
              <MessageCircle size={20} />
              <span>
                WhatsApp in <span lang={language}>{languageNames[language]}</span>
              </span>
            </a>
          ))}
          <p className={`${cardClass} select-all break-all p-3 text-center text-sm`}>{link}</p>
          <Button variant="secondary" onClick={() => copyText(link, 'their link')}>
            <Copy size={20} />
            Copy
          </Button>
        </>
      ) : (
        <Banner tone="amber">
          {case_id
            ? 'They have applied meanwhile.'
            : 'Their lead is deactivated. Hand the lead over to a successor first.'}
        </Banner>
      )}
    </Sheet>
  );
}

function LostSheet({ prospect, reload, onClose }: SheetProps) {
  const form = useForm({
    initial: { reason: '' },
    rules: () => lossForm,
    shown: prospect.version,
    submit: ({ reason }, _touched, version) =>
      api('POST /prospects/{id}/lost', { params: { id: prospect.id }, body: { reason, version } }).then(
        () => 'Marked as lost',
      ),
    reload,
    onDone: onClose,
  });
  return (
    <FormSheet title="Mark as lost" onClose={onClose}>
      <Form form={form} submitLabel="Mark as lost" subject="This prospect">
        <TextArea {...form.field('reason')} label="Reason" rows={2} />
        <QuickChoices
          {...form.field('reason')}
          choices={Object.fromEntries(USUAL_REASONS.map((reason) => [reason, reason]))}
        />
      </Form>
    </FormSheet>
  );
}

const SHEETS = { edit: EditSheet, link: LinkSheet, lost: LostSheet };

export type SheetName = keyof typeof SHEETS;

export function ProspectSheet({ name, ...props }: SheetProps & { name: SheetName }) {
  const Opened = SHEETS[name];
  return <Opened {...props} />;
}
