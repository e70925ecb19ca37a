import type { ReactNode } from 'react';
import { joined } from '@/components/ui/facts';
import type { BillingDocument } from '@/lib/contract/endpoints/applicant/billing';
import { formatRinggit } from '@/lib/domain/money';

interface DocumentRowProps {
  document: BillingDocument;
  /** Each in its reader's language. */
  words: { kind: string; date: string; credited: string; payer?: string };
  /** Its buttons. */
  children: ReactNode;
}

export function DocumentRow({ document: { number, total, is_credited }, words, children }: DocumentRowProps) {
  return (
    <li className="flex flex-wrap items-center justify-end py-1 pr-1 pl-4">
      <div className="min-w-0 flex-1 basis-[9em]">
        <p className={is_credited ? 'text-muted line-through' : 'font-medium'}>
          {words.kind}{' '}
          <span translate="no" className="whitespace-nowrap">
            {number}
          </span>
        </p>
        <p className="text-muted text-xs tabular-nums">
          {joined(formatRinggit(total), words.date, words.payer, is_credited && words.credited)}
        </p>
      </div>
      {children}
    </li>
  );
}
