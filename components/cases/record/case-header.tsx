import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { usePortal } from '@/components/shell/portal-context';
import { Banner } from '@/components/ui/banner';
import { Tag } from '@/components/ui/tag';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { formatInstant } from '@/lib/domain/business-time';
import { formatPhone, phoneLink } from '@/lib/domain/phone';
import { StatusTag } from '../status-tag';

function ErasedBanner({ at }: { at: string }) {
  const { timeZone } = usePortal();
  return (
    <div className="mt-2">
      <Banner tone="grey">The customer's data was erased on {formatInstant(at, timeZone)}.</Banner>
    </div>
  );
}

interface CaseHeaderProps {
  record: CaseDetail;
  back?: ReactNode;
  action?: ReactNode;
}

export function CaseHeader({ record, back, action }: CaseHeaderProps) {
  return (
    <header>
      <div className="flex min-h-touch items-center">
        {back}
        <p translate="no" className="flex-1 text-muted text-sm tabular-nums">
          #{record.id}
        </p>
        {action}
      </div>
      <p className="my-2 flex flex-wrap gap-2">
        <StatusTag status={record.status} />
        {record.is_repeating && <Tag tone="amber">Repeat Client</Tag>}
      </p>
      <h1 translate="no" className="font-bold text-2xl tracking-tight">
        {record.customer_name ?? 'No name'}
      </h1>
      {record.customer_phone && (
        <a
          translate="no"
          href={phoneLink(record.customer_phone)}
          className="-my-2 inline-flex min-h-touch items-center font-semibold text-brand tabular-nums"
        >
          {formatPhone(record.customer_phone)}
        </a>
      )}
      {record.erased_at && <ErasedBanner at={record.erased_at} />}
      {record.status === 'new' && !record.erased_at && (
        <div className="mt-2">
          <Banner tone="amber" icon={Clock}>
            Waiting for agent review
          </Banner>
        </div>
      )}
    </header>
  );
}
