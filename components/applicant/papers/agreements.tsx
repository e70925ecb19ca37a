import { useEffect, useRef, useState } from 'react';
import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { cardRowsClass } from '@/components/ui/card-parts';
import { Fact, Facts } from '@/components/ui/facts';
import { apiUrl } from '@/lib/client/api';
import type { ClientAgreements } from '@/lib/contract/endpoints/applicant/signing';
import { formatDateIn } from '@/lib/domain/calendar';
import { fillTemplate } from '@/lib/domain/text';
import { useApplicantTexts } from '../frame/applicant-page';
import { AgreementText } from '../signing/agreement-text';
import { type Opened, PaperDownload } from './paper-download';
import { SignForm } from './sign-form';
import { usePaperWords } from './words';

/** The long text above the button has just gone, which would leave the reader somewhere below. */
function Thanks() {
  const element = useRef<HTMLDivElement>(null);
  useEffect(() => {
    element.current?.focus({ preventScroll: true });
    element.current?.scrollIntoView({ block: 'center' });
  }, []);
  return (
    <div ref={element} tabIndex={-1} className="outline-none">
      <Banner tone="green">{usePaperWords().thanks}</Banner>
    </div>
  );
}

export function Agreements({ agreements, ...opened }: Opened & { agreements: ClientAgreements }) {
  const { code } = useApplicantTexts();
  const words = usePaperWords();
  const [signedId, setSignedId] = useState<number>();
  const { token, pass, onChange } = opened;
  const { to_sign, signed, witness_name } = agreements;
  const waiting = to_sign?.id === signedId ? null : to_sign;
  const reading = waiting?.readings[code];
  // Above the text, and again where it is signed.
  const terms = reading && (
    <div lang={reading.language} className="rounded-control bg-sunken p-3 font-semibold">
      <Facts>
        <Fact label={words.fee} verbatim>
          {reading.fee}
        </Fact>
        <Fact label={words.payer}>{reading.payer}</Fact>
      </Facts>
    </div>
  );

  return (
    <Card title={words.agreement}>
      <div className="flex flex-col gap-4">
        {signedId && !waiting && <Thanks />}
        {waiting && reading && (
          <>
            {terms}
            <AgreementText {...reading} />
            {terms}
            <SignForm
              {...opened}
              id={waiting.id}
              fingerprint={reading.fingerprint}
              witness={witness_name}
              onSigned={() => {
                setSignedId(waiting.id);
                onChange();
              }}
            />
          </>
        )}
        {signed.length > 0 && (
          <ul className={cardRowsClass}>
            {signed.map(({ id, signed_on, is_replaced }) => {
              const label = fillTemplate(words.signedOn, { date: formatDateIn(code, signed_on) });
              return (
                <li key={id} className="flex items-center gap-2 py-1 pr-1 pl-4">
                  <p className="min-w-0 flex-1">
                    {label}
                    {is_replaced && <span className="block text-muted text-sm">{words.replaced}</span>}
                  </p>
                  <PaperDownload
                    source={apiUrl('GET /tracking/{token}/agreements/{id}/pdf', {
                      params: { token, id },
                      query: { pass },
                    })}
                    name="agreement.pdf"
                    subject={words.agreement}
                    onChange={onChange}
                  />
                </li>
              );
            })}
          </ul>
        )}
      </div>
    </Card>
  );
}
