import { Copy, MessageCircle } from 'lucide-react';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { useAction } from '@/components/forms/use-action';
import { useFeature } from '@/components/shell/portal-context';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { copyText } from '@/components/ui/copy-text';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { SelectField } from '@/components/ui/select-field';
import { toast } from '@/components/ui/toast';
import { api, messageOf } from '@/lib/client/api';
import type { Answer, Sent } from '@/lib/contract/calls';
import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { documentList } from '@/lib/domain/applicant/messages';
import type { Placeholder } from '@/lib/domain/applicant/placeholders';
import { type MessageKind, messageLabels, standardTexts } from '@/lib/domain/applicant/standard-texts';
import { isLanguage, languageNames, languages } from '@/lib/domain/language';
import { parsePhone } from '@/lib/domain/phone';
import { isStatus, statuses } from '@/lib/domain/statuses';
import { fillTemplate } from '@/lib/domain/text';

type Link = Answer<'POST /loans/{id}/tracking-link'>['data'];

/** Never from a cache: a colleague may have replaced the link since. */
function useTrackingLink(id: number) {
  const [link, setLink] = useState<Link>();
  // After a failure no link is shown, because it may have been replaced all the same.
  const { busy, failure, run } = useAction({ onFailure: () => setLink(undefined) });

  const load = (body: Sent<'POST /loans/{id}/tracking-link', 'body'> = {}) =>
    run(async () => {
      setLink(
        (await api('POST /loans/{id}/tracking-link', { params: { id }, body: { ...body, version: link?.version } }))
          .data,
      );
      return body.replace ? 'Link replaced. Send the applicant the new one.' : undefined;
    });
  const onOpen = useEffectEvent(load);
  useEffect(() => void onOpen(), []);

  return { link, failure, busy, load };
}

function textOf(kind: MessageKind, record: CaseDetail, { url, language, wording }: Link, wanted: DocumentRequest[]) {
  const values: Record<Placeholder, string | number> = {
    name: record.customer_name ?? '',
    case: record.id,
    link: url,
    advisor: record.lead_name ?? '',
    business: wording?.business_name ?? '',
    documents: documentList(language, wanted),
  };
  return fillTemplate(wording?.texts.find((own) => own.kind === kind)?.text ?? standardTexts[language][kind], values);
}

const LANGUAGE_OPTIONS = languages.map((value) => ({ value, label: languageNames[value] }));

interface SendMessageProps {
  record: CaseDetail;
  /** Without any, the text is that of the case's stage. */
  wanted: DocumentRequest[];
  /** Otherwise the news of an approval or a payout comes before what is wanted. */
  isForRequest: boolean;
  /** The text is then the one for this. */
  paper?: MessageKind;
  mayReplace: boolean;
  reload: () => Promise<unknown>;
}

export function SendMessage({ record, wanted, isForRequest, paper, mayReplace, reload }: SendMessageProps) {
  const { link, failure, busy, load } = useTrackingLink(record.id);
  const [replacing, setReplacing] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const lastLogged = useRef<string>(undefined);
  const isLogged = useFeature('messages');
  const logging = useAction({
    reload,
    onFailure: (error) => toast.danger(`This message is missing from the log. ${messageOf(error)}`),
  });
  // An imported case may hold a number in any form, or none.
  const phone = parsePhone(record.customer_phone ?? '');
  const chat = (text?: string) => whatsAppLink(phone.ok ? phone.value : null, text);

  if (failure) {
    return (
      <>
        <Banner tone="red">{failure.message}</Banner>
        <Button variant="secondary" onClick={() => load()}>
          Try again
        </Button>
        <a href={chat()} target="_blank" rel="noreferrer" className={buttonClass('quiet')}>
          Open WhatsApp without a text
        </a>
      </>
    );
  }
  if (!link) return <RowsSkeleton />;

  const stage = link.wording?.stage ?? (isStatus(record.status) ? statuses[record.status].stage : 'received');
  const prefersStage = chosen ? chosen !== 'documents' : !isForRequest && (stage === 'approved' || stage === 'paid');
  const kind = paper ?? (wanted.length > 0 && !prefersStage ? 'documents' : stage);
  const text = textOf(kind, record, link, wanted);
  const body = { kind, language: link.language } as const;

  async function log() {
    await api('POST /loans/{id}/messages', { params: { id: record.id }, body });
    lastLogged.current = text;
  }

  async function replace() {
    await load({ replace: true });
    setReplacing(false);
    void reload();
  }

  return (
    <>
      {wanted.length > 0 && (
        <SelectField
          label="Text"
          options={(['documents', stage] as const).map((value) => ({ value, label: messageLabels[value] }))}
          value={kind}
          onChange={({ target }) => setChosen(target.value)}
        />
      )}
      <SelectField
        label="Applicant's language"
        options={LANGUAGE_OPTIONS}
        value={link.language}
        onChange={({ target: { value } }) => isLanguage(value) && load({ language: value })}
      />
      <p lang={link.language} className={`${cardClass} whitespace-pre-line p-3 text-sm wrap-anywhere`}>
        {text}
      </p>
      <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
        <a
          href={chat(text)}
          target="_blank"
          rel="noreferrer"
          onClick={() => isLogged && lastLogged.current !== text && logging.run(log)}
          className={buttonClass()}
        >
          <MessageCircle size={20} />
          WhatsApp
        </a>
        <Button variant="secondary" onClick={() => copyText(link.url, 'the tracking link')}>
          <Copy size={20} />
          Copy link
        </Button>
      </div>
      {replacing && <Banner tone="amber">The link that the applicant has now will stop working.</Banner>}
      {mayReplace && (
        <Button
          variant={replacing ? 'danger' : 'quiet'}
          busy={replacing && busy}
          onClick={({ detail }) => (replacing ? detail < 2 && replace() : setReplacing(true))}
          className="text-sm"
        >
          {replacing ? 'Yes, replace it' : 'Replace the link'}
        </Button>
      )}
    </>
  );
}
