import { Clock } from 'lucide-react';
import type { ReactNode } from 'react';
import { ErasedBanner } from '@/components/customers/erased-banner';
import { Banner } from '@/components/ui/banner';
import { Tag } from '@/components/ui/tag';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { formatPhone, phoneLink } from '@/lib/domain/phone';
import { StatusTag } from '../status-tag';

interface CaseHeaderProps {
  loan: CaseDetail;
  back?: ReactNode;
  action?: ReactNode;
}

export function CaseHeader({ loan, back, action }: CaseHeaderProps) {
  return (
    <header>
      <div className="flex min-h-touch items-center">
        {back}
        <p className="flex-1 text-muted text-sm tabular-nums">#{loan.id}</p>
        {action}
      </div>
      <p className="my-2 flex flex-wrap gap-2">
        <StatusTag status={loan.status} />
        {loan.is_repeating && <Tag tone="amber">Repeat Client</Tag>}
      </p>
      <h1 className="font-bold text-2xl tracking-tight">{loan.customer_name ?? 'No name'}</h1>
      {loan.customer_phone && (
        <a
          href={phoneLink(loan.customer_phone)}
          className="-my-2 inline-flex min-h-touch items-center font-semibold text-brand tabular-nums"
        >
          {formatPhone(loan.customer_phone)}
        </a>
      )}
      {loan.erased_at && <ErasedBanner at={loan.erased_at} />}
      {loan.status === 'new' && !loan.erased_at && (
        <div className="mt-2">
          <Banner tone="amber" icon={Clock}>
            Waiting for agent review
          </Banner>
        </div>
      )}
    </header>
  );
}
