import { useEffect, useEffectEvent, useState } from 'react';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { api } from '@/lib/client/api';
import type { ClientBill } from '@/lib/contract/endpoints/applicant/billing';
import type { ClientAgreements } from '@/lib/contract/endpoints/applicant/signing';
import { isApiError } from '@/lib/contract/errors';
import { useApplicantTexts } from '../frame/applicant-page';
import { Agreements } from './agreements';
import { Bill } from './bill';
import { describeFailure } from './ic-gate';
import type { Opened } from './paper-download';
import type { PapersProps } from './papers';

interface OpenedPapersProps extends PapersProps {
  pass: string;
  onPassEnded: () => void;
  onClose: () => void;
}

export function OpenedPapers({ token, pass, tracking, onChange, onPassEnded }: OpenedPapersProps) {
  const texts = useApplicantTexts();
  const [papers, setPapers] = useState<{ agreements?: ClientAgreements; bill?: ClientBill }>();
  const [failure, setFailure] = useState<unknown>();
  const [tries, setTries] = useState(0);
  const onFailure = useEffectEvent((error: unknown) =>
    isApiError(error, 'forbidden') ? onPassEnded() : setFailure(error),
  );

  // They are read again whenever the tracking is, as on a return to the tab.
  // biome-ignore lint/correctness/useExhaustiveDependencies: a new try reads them again too.
  useEffect(() => {
    const call = { params: { token }, query: { pass } };
    let isLatest = true;
    setFailure(undefined);
    Promise.all([
      tracking.agreement && api('GET /tracking/{token}/agreements', call),
      tracking.bill && api('GET /tracking/{token}/bill', call),
    ]).then(
      ([agreements, bill]) => isLatest && setPapers({ agreements: agreements?.data, bill: bill?.data }),
      (error) => isLatest && onFailure(error),
    );
    return () => {
      isLatest = false;
    };
  }, [token, pass, tracking, tries]);

  const opened: Opened = { token, pass, onChange };
  return (
    <>
      {failure !== undefined && (
        <>
          <Banner tone="red">{describeFailure(failure, texts)}</Banner>
          <Button variant="secondary" onClick={() => setTries(tries + 1)}>
            {texts.link.retry}
          </Button>
        </>
      )}
      {!papers && failure === undefined && <RowsSkeleton />}
      {papers?.bill && <Bill {...opened} bill={papers.bill} />}
      {papers?.agreements && <Agreements {...opened} agreements={papers.agreements} />}
    </>
  );
}
