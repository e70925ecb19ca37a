import { Download as DownloadIcon, Trash2 } from 'lucide-react';
import { useState } from 'react';
import { Download } from '@/components/forms/download';
import { useClock } from '@/components/shell/use-clock';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { cardRowsClass, SheetButton } from '@/components/ui/card-parts';
import { Figure, Figures } from '@/components/ui/facts';
import { lazySheet } from '@/components/ui/lazy-sheet';
import { apiUrl } from '@/lib/client/api';
import { formatInstant } from '@/lib/domain/business-time';
import { formatDate } from '@/lib/domain/calendar';
import { billingLabels } from '@/lib/domain/fees/billing';
import { formatRinggit } from '@/lib/domain/money';
import type { BillingProps, BillingTask, Slip } from './billing-props';
import { DocumentRow } from './document-row';

const BillingSheet = lazySheet(() => import('./billing-sheet').then((module) => module.BillingSheet));

type OnTask = ((task: BillingTask) => void) | undefined;

const STATES = { waiting: 'To be checked', confirmed: 'Confirmed', turned_down: 'Turned down' };

function SlipRow({ slip, mayBeRecorded, onTask }: { slip: Slip; mayBeRecorded: boolean; onTask: OnTask }) {
  const { timeZone } = useClock();
  const { state, reason, created_at, file } = slip;
  return (
    <li className="flex flex-wrap items-center gap-x-2 py-1 pr-1 pl-4">
      <div className="min-w-0 flex-1 basis-[9em]">
        <p className={state === 'waiting' ? 'font-semibold text-amber' : 'font-medium'}>
          Payment slip · {STATES[state]}
        </p>
        <p className="text-muted text-xs">
          {[formatInstant(created_at, timeZone), reason].filter(Boolean).join(' · ')}
        </p>
      </div>
      <Download
        variant="icon"
        aria-label="Download the slip"
        source={`${file.url}?download=1`}
        name={file.name}
        subject="the slip"
        icon={<DownloadIcon size={20} />}
      />
      {state === 'waiting' && onTask && (
        <div className="flex w-full flex-wrap gap-2 py-2 pr-3 *:grow">
          <Button aria-haspopup="dialog" onClick={() => onTask({ kind: 'confirm', slip })}>
            Check the slip
          </Button>
          <SheetButton onOpen={() => onTask({ kind: 'turn_down', slip })}>Turn down</SheetButton>
          {mayBeRecorded && (
            <SheetButton onOpen={() => onTask({ kind: 'recorded', slip })}>Already recorded</SheetButton>
          )}
        </div>
      )}
    </li>
  );
}

function Documents({ record: { id }, desk, onTask }: BillingProps & { onTask: OnTask }) {
  return desk.billing.documents.map((document) => {
    const { kind, number, issued_on, is_credited, payer } = document;
    return (
      <DocumentRow
        key={document.id}
        document={document}
        words={{
          kind: billingLabels[kind],
          date: formatDate(issued_on),
          credited: 'Credited',
          payer: payer && 'To the lender',
        }}
      >
        {onTask && kind === 'invoice' && !is_credited && (
          <Button
            variant="icon"
            aria-haspopup="dialog"
            aria-label={`Cancel ${number}`}
            onClick={() => onTask({ kind: 'cancel_invoice', id: document.id, number })}
          >
            <Trash2 size={18} className="text-muted" />
          </Button>
        )}
        <Download
          variant="icon"
          aria-label={`Download ${number}`}
          source={apiUrl('GET /loans/{id}/billing/{document}', { params: { id, document: document.id } })}
          name={`${number}.pdf`}
          subject={number}
          icon={<DownloadIcon size={20} />}
        />
      </DocumentRow>
    );
  });
}

export function BillingCard(props: BillingProps) {
  const { record, desk } = props;
  const { due, to_invoice, documents, slips } = desk.billing;
  const { today } = useClock();
  const [task, setTask] = useState<BillingTask>();
  const onTask = record.rights.edit_money ? setTask : undefined;
  const mayInvoice = onTask && to_invoice;
  if (!mayInvoice && documents.length === 0 && !task) return null;
  const isOverdue = due !== null && due.due_on < today;
  const hasSlipToCheck = slips.some(({ state }) => state === 'waiting');

  return (
    <Card title="Invoices and receipts">
      <div className="flex flex-col gap-3">
        {due && (
          <Figures>
            {Number(due.tax) > 0 && <Figure label="Service tax due">{formatRinggit(due.tax)}</Figure>}
            <Figure label="To pay" strong>
              {formatRinggit(due.total)}
            </Figure>
            <Figure label={isOverdue ? 'Overdue since' : 'Due on'}>
              <span className={isOverdue ? 'font-semibold text-red' : undefined}>{formatDate(due.due_on)}</span>
            </Figure>
          </Figures>
        )}
        <div className="flex flex-wrap gap-2 *:grow empty:hidden">
          {mayInvoice && (
            <Button variant="secondary" aria-haspopup="dialog" onClick={() => setTask({ kind: 'invoice' })}>
              Issue an invoice
            </Button>
          )}
          {due && !desk.fees.payer && !record.erased_at && !hasSlipToCheck && (
            <Button variant="secondary" aria-haspopup="dialog" onClick={() => setTask({ kind: 'remind' })}>
              Ask for the payment
            </Button>
          )}
        </div>
        {documents.length > 0 && (
          <ul aria-label="Invoices, receipts and slips" className={cardRowsClass}>
            {slips.map((slip) => (
              <SlipRow key={slip.id} slip={slip} mayBeRecorded={Number(desk.fees.collected) > 0} onTask={onTask} />
            ))}
            <Documents {...props} onTask={onTask} />
          </ul>
        )}
      </div>
      {task && <BillingSheet {...props} task={task} onClose={() => setTask(undefined)} />}
    </Card>
  );
}
