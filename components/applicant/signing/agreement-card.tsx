import { Download as DownloadIcon } from 'lucide-react';
import { useState } from 'react';
import { Download } from '@/components/forms/download';
import { useClock } from '@/components/shell/use-clock';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cardRowsClass, SheetButton } from '@/components/ui/card-parts';
import { joined } from '@/components/ui/facts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { Tag } from '@/components/ui/tag';
import type { Agreement } from '@/lib/contract/endpoints/applicant/signing';
import { formatInstant } from '@/lib/domain/business-time';
import { describeTerms } from '@/lib/domain/fees/terms';
import { isOpen } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import type { AgreementTask, SigningProps } from './agreement-sheet';

const AgreementSheet = lazySheet(() => import('./agreement-sheet').then((module) => module.AgreementSheet));

const TAGS = {
  sent: <Tag tone="amber">Waiting</Tag>,
  signed: <Tag tone="green">Signed</Tag>,
  replaced: <Tag tone="grey">Replaced</Tag>,
  void: <Tag tone="grey">Void</Tag>,
};

function AgreementRow({ agreement }: { agreement: Agreement }) {
  const { timeZone } = useClock();
  const { state, terms, sent_at, opened_at, signed_at, witness_name, url } = agreement;
  const at = (instant: string) => formatInstant(instant, timeZone);
  const history = signed_at
    ? joined(at(signed_at), witness_name && `Witnessed by ${witness_name}`)
    : joined(`Sent ${at(sent_at)}`, opened_at ? `Opened ${at(opened_at)}` : 'Not opened yet');
  return (
    <li className="flex flex-wrap items-center gap-x-2 px-4 py-2">
      <div className="min-w-0 flex-1 basis-[8em]">
        <p className="font-medium text-sm">{describeTerms(terms)}</p>
        <p className="text-muted text-xs">{history}</p>
      </div>
      {TAGS[state]}
      {url && (
        <Download
          variant="icon"
          aria-label="Download the signed agreement"
          source={`${url}?download=1`}
          name="agreement.pdf"
          subject="the signed agreement"
          icon={<DownloadIcon size={20} />}
          className="-mr-3"
        />
      )}
    </li>
  );
}

export function AgreementCard(props: SigningProps) {
  const { record, desk } = props;
  const [task, setTask] = useState<AgreementTask>();
  const shown = desk.signing.agreements.filter(({ state }) => state !== 'void');
  const waiting = shown.find(({ state }) => state === 'sent');
  const isUnderWay = isStatus(record.status) && isOpen(record.status) && !record.erased_at;
  const maySend = desk.signing.is_on && isUnderWay && record.rights.edit_money;
  const sheet = task && <AgreementSheet {...props} task={task} onClose={() => setTask(undefined)} />;
  if (!maySend && shown.length === 0 && !sheet) return null;

  return (
    <Card
      title="Agreement"
      action={maySend && shown.length > 0 && <SheetButton onOpen={() => setTask('send')}>New terms</SheetButton>}
    >
      <div className="flex flex-col gap-3">
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {maySend && shown.length === 0 && (
            <Button variant="secondary" aria-haspopup="dialog" onClick={() => setTask('send')}>
              Send the agreement
            </Button>
          )}
          {waiting && isUnderWay && (
            <Button variant="secondary" aria-haspopup="dialog" onClick={() => setTask('remind')}>
              Ask for the signature
            </Button>
          )}
          {waiting && record.rights.edit_money && (
            <SheetButton onOpen={() => setTask(waiting.id)}>Withdraw</SheetButton>
          )}
        </div>
        {shown.length > 0 && (
          <ul aria-label="Agreements" className={cardRowsClass}>
            {shown.map((agreement) => (
              <AgreementRow key={agreement.id} agreement={agreement} />
            ))}
          </ul>
        )}
      </div>
      {sheet}
    </Card>
  );
}
