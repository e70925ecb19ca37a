import { useState } from 'react';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { Loaded } from '@/components/ui/loaded';
import { Switch } from '@/components/ui/switch';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { REMINDER_DAYS } from '@/lib/domain/applicant/requests';
import { limits } from '@/lib/domain/limits';

const SWITCHES = {
  reminders: {
    label: 'Remind of documents',
    hint: `An unanswered request is mailed again after ${REMINDER_DAYS.join(' and ')} days.`,
  },
  news: {
    label: 'Tell of approval and payout',
    hint: `Once each, after the ${limits.undoMinutes} minutes to undo, with no name or amount.`,
  },
};

interface MailSwitchProps {
  name: keyof typeof SWITCHES;
  isOn: boolean;
  version: number;
  reload: () => Promise<unknown>;
  onSaved: (change: Partial<Record<keyof typeof SWITCHES, boolean>>) => void;
}

function MailSwitch({ name, isOn, version, reload, onSaved }: MailSwitchProps) {
  const { busy, run } = useAction({ reload });
  const [wanted, setWanted] = useState(isOn);
  const change = (on: boolean) =>
    run(async () => {
      setWanted(on);
      await api('PUT /automatic-mail', { body: { [name]: on, version } });
      onSaved({ [name]: on });
      return on ? 'Turned on' : 'Turned off';
    });
  return <Switch {...SWITCHES[name]} checked={busy ? wanted : isOn} onChange={change} />;
}

export function AutomaticMailCard({ preloaded }: { preloaded?: Preloaded<Answer<'GET /automatic-mail'>> }) {
  const query = useQuery('GET /automatic-mail', {}, { preloaded, revalidateOnFocus: true });
  const saving: Pick<MailSwitchProps, 'reload' | 'onSaved'> = {
    reload: () => query.mutate(),
    // It shows what was saved, even if that cannot be read again.
    onSaved: (change) =>
      query.mutate((shown) => shown && { data: { ...shown.data, ...change } }, { revalidate: false }),
  };
  return (
    <Card title="Automatic mail">
      <div className="flex flex-col gap-3">
        <Loaded query={query}>
          {({ reminders, news, delivers, version }) => (
            <>
              {!delivers && <Banner tone="amber">No mail server is set, so mail reaches nobody.</Banner>}
              <MailSwitch name="reminders" isOn={reminders} version={version} {...saving} />
              <MailSwitch name="news" isOn={news} version={version} {...saving} />
              <p className="text-muted text-sm">An imported case, or one without an email address, gets none.</p>
            </>
          )}
        </Loaded>
      </div>
    </Card>
  );
}
