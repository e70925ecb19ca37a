import { useClock } from '@/components/shell/use-clock';
import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { useQuery } from '@/lib/client/use-query';
import type { BackupStatus } from '@/lib/contract/endpoints/admin/backup';
import { formatInstant } from '@/lib/domain/business-time';

const OVERDUE_MS = 48 * 3_600_000;

function warningFor({ last_success, failure }: BackupStatus, now: number, timeZone: string): string | undefined {
  if (failure) return `The backup of ${formatInstant(failure.at, timeZone)} failed. ${failure.reason}`;
  if (!last_success) return 'Ask whoever runs this portal to turn on nightly backups.';
  const { at, lost_documents: lost } = last_success;
  if (lost > 0) return `${lost} ${lost === 1 ? 'document is' : 'documents are'} missing or damaged on the server.`;
  return now - Date.parse(at) > OVERDUE_MS ? 'That is over two days ago. Tell whoever runs this portal.' : undefined;
}

export function BackupCard() {
  const { now, timeZone } = useClock();
  const { data: answer, error } = useQuery('GET /backups/status', {});
  const status = answer?.data;
  const warning = status && warningFor(status, now, timeZone);
  const unknown = error ? 'Could not be checked' : 'Checking…';
  return (
    <Card title="Backups">
      <div className="flex flex-col gap-3">
        <Facts>
          <Fact label="Last successful backup">
            {status?.last_success ? formatInstant(status.last_success.at, timeZone) : status ? 'Never' : unknown}
          </Fact>
        </Facts>
        {warning && <Banner tone="amber">{warning}</Banner>}
      </div>
    </Card>
  );
}
