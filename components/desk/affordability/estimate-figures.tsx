import { Figure, Figures } from '@/components/ui/facts';
import { Tag } from '@/components/ui/tag';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { formatRinggit } from '@/lib/domain/money';

type EstimateProps = Pick<NonNullable<Desk['affordability']>, 'estimate' | 'ceiling' | 'rate_type'>;

export function EstimateFigures({ estimate, ceiling, rate_type }: EstimateProps) {
  return (
    <div className="flex flex-col gap-2">
      <Figures>
        <Figure label="Monthly instalment" strong>
          {formatRinggit(estimate.instalment)}
        </Figure>
        {rate_type === 'flat' && <Figure label="Effective rate">{estimate.effective_rate}%</Figure>}
        <Figure label="Debt-service ratio">{estimate.debt_service_ratio}%</Figure>
        <Figure label="Most to borrow">{formatRinggit(estimate.most_to_borrow)}</Figure>
      </Figures>
      <p>
        <Tag tone={estimate.within_ceiling ? 'green' : 'red'}>
          {estimate.within_ceiling ? 'Within' : 'Over'} the {ceiling}% ceiling
        </Tag>
      </p>
      <p className="text-muted text-xs">An estimate. Each bank goes by its own rules.</p>
    </div>
  );
}
