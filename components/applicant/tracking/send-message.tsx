import { Copy, MessageCircle } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { copyText } from '@/components/ui/copy-text';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { SelectField } from '@/components/ui/select-field';
import { api } from '@/lib/client/api';
import type { Answer, Sent } from '@/lib/contract/calls';
import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { requestMessage, trackingMessage } from '@/lib/domain/applicant/messages';
import { isLanguage, languageNames, languages } from '@/lib/domain/language';
import { parsePhone } from '@/lib/domain/phone';

/** Never from a cache: a colleague may have replaced the link since. */
function useTrackingLink(id: number) {
  const [link, setLink] = useState<Answer<'POST /loans/{id}/tracking-link'>['data']>();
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

const LANGUAGE_OPTIONS = languages.map((value) => ({ value, label: languageNames[value] }));

interface SendMessageProps {
  record: CaseDetail;
  /** Without any, the message is the tracking link alone. */
  wanted: DocumentRequest[];
  /** With it, the link can be replaced. */
  onReplaced?: () => unknown;
}

export function SendMessage({ record, wanted, onReplaced }: SendMessageProps) {
  const { link, failure, busy, load } = useTrackingLink(record.id);
  const [replacing, setReplacing] = useState(false);

  if (failure) {
    return (
      <>
        <Banner tone="red">{failure.message}</Banner>
        <Button variant="secondary" onClick={() => load()}>
          Try again
        </Button>
      </>
    );
  }
  if (!link) return <RowsSkeleton />;

  const recipient = { id: record.id, ...link };
  const { text } = wanted.length > 0 ? requestMessage(recipient, wanted) : trackingMessage(recipient);
  // An imported case may hold a number in any form, or none.
  const phone = parsePhone(record.customer_phone ?? '');

  async function replace() {
    await load({ replace: true });
    setReplacing(false);
    onReplaced?.();
  }

  return (
    <>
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
          href={whatsAppLink(phone.ok ? phone.value : null, text)}
          target="_blank"
          rel="noreferrer"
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
      {onReplaced && (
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
