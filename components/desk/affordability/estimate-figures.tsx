import { Banner } from '@/components/ui/banner';
import { Figure, Figures } from '@/components/ui/facts';
import { Tag } from '@/components/ui/tag';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import type { Affordability } from '@/lib/contract/endpoints/desk/affordability';
import { DEFAULT_CEILING_PERCENT, ESTIMATE_NOTICE } from '@/lib/domain/desk/estimate';
import { formatRinggit } from '@/lib/domain/money';

type EstimateProps = Pick<Affordability, 'estimate' | 'ceiling' | 'basis' | 'rate_type'>;

export function EstimateFigures({ estimate, ceiling, basis, rate_type }: EstimateProps) {
  return (
    <div className="flex flex-col gap-2">
      <Figures>
        <Figure label="Monthly instalment" strong>
          {formatRinggit(estimate.instalment)}
        </Figure>
        {rate_type === 'flat' && <Figure label="Effective rate">{estimate.effective_rate}%</Figure>}
        <Figure label={basis === 'gross' ? 'Deductions from gross pay' : 'Debt-service ratio'}>
          {estimate.debt_service_ratio}%
        </Figure>
        <Figure label="Most to borrow">{formatRinggit(estimate.most_to_borrow)}</Figure>
        {estimate.cash_left && <Figure label="Cash left after settling">{formatRinggit(estimate.cash_left)}</Figure>}
      </Figures>
      <p>
        <Tag tone={estimate.within_ceiling ? 'green' : 'red'}>
          {estimate.within_ceiling ? 'Within' : 'Over'} the {ceiling}% ceiling
        </Tag>
      </p>
      {estimate.most_by_payroll && (
        <Banner tone="amber">
          Repaid by payroll deduction, within the usual {DEFAULT_CEILING_PERCENT}% of a civil servant's gross pay, the
          most is <WholeAmounts>{formatRinggit(estimate.most_by_payroll)}</WholeAmounts>.
        </Banner>
      )}
      <p className="text-muted text-xs">{ESTIMATE_NOTICE}</p>
    </div>
  );
}
