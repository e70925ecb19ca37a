'use client';

import { CircleCheck } from 'lucide-react';
import { useAction } from '@/components/forms/use-action';
import { SettingsPage } from '@/components/shell/settings-page';
import { useClock } from '@/components/shell/use-clock';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';
import { EmptyState } from '@/components/ui/empty-state';
import { Fact, Facts } from '@/components/ui/facts';
import { Loaded } from '@/components/ui/loaded';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { BackgroundReport } from '@/lib/contract/endpoints/admin/background';
import { formatInstant } from '@/lib/domain/business-time';

const REFRESH_MS = 5000;

interface CardProps {
  /** By the server's clock, as the screen shows it. */
  now: string;
  reload: () => Promise<unknown>;
}

function ClockCard({ from, now, reload }: CardProps & { from: string }) {
  const { timeZone } = useClock();
  const { busy, run } = useAction({ reload });
  const confirm = () => api('POST /background/confirm-clock', { body: { now } }).then(() => 'The clock is confirmed');
  return (
    <Card title="Is this date right?">
      <div className="flex flex-col gap-3">
        <Facts>
          <Fact label="The server says it is">{formatInstant(now, timeZone)}</Fact>
          <Fact label="Before that it said">{formatInstant(from, timeZone)}</Fact>
        </Facts>
        <Banner tone="amber">
          Reminders wait, and no old case, draft or file is erased. If the date is wrong, ask whoever runs this portal
          to put it back.
        </Banner>
        <Button busy={busy} onClick={() => run(confirm)}>
          The date is right
        </Button>
      </div>
    </Card>
  );
}

function FailureCard({ failure, now, reload }: CardProps & { failure: BackgroundReport['failures'][number] }) {
  const { kind, label, reason, count, since, subjects, is_given_up } = failure;
  const { timeZone } = useClock();
  const retrying = useAction({ reload });
  const dismissing = useAction({ reload });
  const retry = () => api('POST /background/retry', { body: { kind, reason } }).then(() => 'Trying again');
  const dismiss = () => api('POST /background/dismiss', { body: { kind, reason, now } }).then(() => 'Dismissed');
  const others = count - subjects.length;
  return (
    <Card title={is_given_up ? `${label}: given up` : label}>
      <div className="flex flex-col gap-3">
        <Facts>
          <Fact label={is_given_up ? 'Not done' : 'Waiting, and tried again by itself'}>
            {subjects.length > 0 ? `For ${subjects.join(', ')}${others > 0 ? ` and ${others} more` : ''}` : count}
          </Fact>
          <Fact label="Since">{formatInstant(since, timeZone)}</Fact>
          <Fact label="Reason">{reason}</Fact>
        </Facts>
        <Button variant="secondary" busy={retrying.busy} onClick={() => retrying.run(retry)}>
          Try again now
        </Button>
        {is_given_up && (
          <Button variant="quiet" busy={dismissing.busy} onClick={() => dismissing.run(dismiss)}>
            Dismiss
          </Button>
        )}
      </div>
    </Card>
  );
}

export function BackgroundWork({ preloaded }: { preloaded?: Preloaded<Answer<'GET /background'>> }) {
  const query = useQuery('GET /background', {}, { preloaded, refreshInterval: REFRESH_MS, revalidateOnFocus: true });
  const reload = () => query.mutate();
  return (
    <SettingsPage title="Background work" description="Mail, reminders, backups and clean-up">
      <Loaded query={query}>
        {({ now, clock_leapt_from: from, failures }) => (
          <>
            {from && <ClockCard {...{ from, now, reload }} />}
            {failures.map((failure) => (
              <FailureCard
                key={`${failure.kind} ${failure.is_given_up && failure.reason}`}
                {...{ failure, now, reload }}
              />
            ))}
            {!from && failures.length === 0 && <EmptyState icon={CircleCheck} title="Nothing is failing" />}
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
