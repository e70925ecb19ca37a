import { Banner } from '@/components/ui/banner';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { formatSen, parseMoney } from '@/lib/domain/money';

/** The fee collected is typed as a total, so a smaller one takes money back that may be a colleague's payment. */
export function TakesBackWarning({ record, total }: { record: CaseDetail; total: string }) {
  const [collected, typed] = [parseMoney(record.fee_collected), parseMoney(total)];
  if (!collected.ok || !typed.ok || typed.value >= collected.value) return null;
  return (
    <Banner tone="amber">
      {formatSen(collected.value)} has been collected. Saving this total takes{' '}
      {formatSen(collected.value - typed.value)} of it back.
    </Banner>
  );
}
