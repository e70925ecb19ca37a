import { Copy } from 'lucide-react';
import { Button } from '@/components/ui/button';
import { FormHeading } from '@/components/ui/card-parts';
import { putOnClipboard } from '@/components/ui/copy-text';
import { Fact, Facts } from '@/components/ui/facts';
import { toast } from '@/components/ui/toast';
import type { ClientBill } from '@/lib/contract/endpoints/applicant/billing';
import { useApplicantTexts } from '../frame/applicant-page';
import { type Opened, PaperDownload } from './paper-download';
import { usePaperWords } from './words';

function Copyable({ label, value }: { label: string; value: string }) {
  const { papers } = useApplicantTexts();
  const words = usePaperWords();
  const copy = async () => ((await putOnClipboard(value)) ? toast.success(words.copied) : toast.danger(papers.failed));
  return (
    <Fact label={label} verbatim>
      <span className="-my-3 flex items-center justify-between gap-2 font-semibold wrap-anywhere">
        {value}
        <Button variant="icon" aria-label={`${words.copy}: ${label}`} onClick={copy} className="-mr-3">
          <Copy size={20} />
        </Button>
      </span>
    </Fact>
  );
}

interface HowToPayProps extends Pick<Opened, 'onChange'> {
  account: ClientBill['account'];
  reference: string;
}

export function HowToPay({
  account: { bank_name, account_name, account_number, qr_url },
  reference,
  onChange,
}: HowToPayProps) {
  const words = usePaperWords();
  return (
    <>
      <FormHeading>{words.howToPay}</FormHeading>
      {!account_number && !qr_url && <p className="text-sm">{words.askAdvisor}</p>}
      <Facts>
        {bank_name && (
          <Fact label={words.bank} verbatim>
            {bank_name}
          </Fact>
        )}
        {account_name && (
          <Fact label={words.accountName} verbatim>
            {account_name}
          </Fact>
        )}
        {account_number && <Copyable label={words.accountNumber} value={account_number} />}
        <Copyable label={words.reference} value={reference} />
      </Facts>
      {qr_url && (
        <>
          <img
            src={qr_url}
            alt={words.qr}
            className="mx-auto h-60 max-w-full rounded-control bg-white object-contain"
          />
          <PaperDownload source={qr_url} name="payment-qr.jpg" subject={words.qr} onChange={onChange}>
            {words.saveQr}
          </PaperDownload>
        </>
      )}
    </>
  );
}
