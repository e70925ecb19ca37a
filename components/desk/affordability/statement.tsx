import { Banner } from '@/components/ui/banner';
import { WholeAmounts } from '@/components/ui/whole-amounts';
import type { Affordability } from '@/lib/contract/endpoints/desk/affordability';
import { choiceLabels } from '@/lib/domain/application/labels';
import { formatRinggit } from '@/lib/domain/money';
import type { Stated } from './estimate-entries';

interface StatementProps {
  saved: Affordability | null;
  stated: Stated | undefined;
  className?: string;
}

/** What the applicant has said, where the estimate does not go by it. The banker reads it in the profile. */
export function Statement({ saved, stated, className }: StatementProps) {
  const said = (name: keyof Stated) => stated?.[name] !== saved?.[name] && stated?.[name];
  const [wanted, gross, employer] = [said('wanted_amount'), said('gross_income'), said('employer_type')];
  const parts = [
    wanted && `${formatRinggit(wanted)} wanted`,
    gross && `gross pay ${formatRinggit(gross)}`,
    employer && choiceLabels[employer],
  ].filter(Boolean);
  return (
    parts.length > 0 && (
      <div className={className}>
        <Banner tone={saved ? 'amber' : 'blue'}>
          {saved ? 'The estimate differs from the application, which says' : 'The application says'}:{' '}
          <WholeAmounts>{parts.join('; ')}</WholeAmounts>.
        </Banner>
      </div>
    )
  );
}
