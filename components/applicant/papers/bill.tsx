import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { cardRowsClass } from '@/components/ui/card-parts';
import { Figure, Figures } from '@/components/ui/facts';
import { apiUrl } from '@/lib/client/api';
import type { ClientBill } from '@/lib/contract/endpoints/applicant/billing';
import { formatDateIn } from '@/lib/domain/calendar';
import { formatRinggit } from '@/lib/domain/money';
import { fillTemplate } from '@/lib/domain/text';
import { DocumentRow } from '../billing/document-row';
import { useApplicantTexts } from '../frame/applicant-page';
import { HowToPay } from './how-to-pay';
import { type Opened, PaperDownload } from './paper-download';
import { SlipUpload } from './slip-upload';
import { usePaperWords } from './words';

function Due({ due, isOverdue }: { due: NonNullable<ClientBill['due']>; isOverdue: boolean }) {
  const words = usePaperWords();
  const date = formatDateIn(useApplicantTexts().code, due.due_on);
  return (
    <div className="flex flex-col gap-2 rounded-control bg-sunken p-3">
      <p className="text-sm">
        {words.toPay}
        <span translate="no" className="block font-bold text-2xl tabular-nums">
          {formatRinggit(due.total)}
        </span>
        <span className={isOverdue ? 'font-semibold text-red' : undefined}>
          {fillTemplate(isOverdue ? words.overdue : words.dueOn, { date })}
        </span>
      </p>
      {Number(due.tax) > 0 && (
        <Figures>
          <Figure label={words.fee}>{formatRinggit(due.fee)}</Figure>
          <Figure label={words.tax}>{formatRinggit(due.tax)}</Figure>
        </Figures>
      )}
    </div>
  );
}

export function Bill({ bill, ...opened }: Opened & { bill: ClientBill }) {
  const { code } = useApplicantTexts();
  const words = usePaperWords();
  const { token, pass, onChange } = opened;
  const { due, account, documents, slips } = bill;
  return (
    <Card title={words.bill}>
      <div className="flex flex-col gap-3">
        {due ? (
          <>
            <Due due={due} isOverdue={bill.is_overdue} />
            <HowToPay account={account} reference={due.invoice} onChange={onChange} />
            <SlipUpload {...opened} slips={slips} />
          </>
        ) : (
          <Banner tone="green">{words.nothingDue}</Banner>
        )}
        <ul className={cardRowsClass}>
          {documents.map((document) => (
            <DocumentRow
              key={document.id}
              document={document}
              words={{
                kind: words.kinds[document.kind],
                date: formatDateIn(code, document.issued_on),
                credited: words.credited,
              }}
            >
              <PaperDownload
                source={apiUrl('GET /tracking/{token}/bill/{document}', {
                  params: { token, document: document.id },
                  query: { pass },
                })}
                name={`${document.number}.pdf`}
                subject={document.number}
                onChange={onChange}
              />
            </DocumentRow>
          ))}
        </ul>
      </div>
    </Card>
  );
}
