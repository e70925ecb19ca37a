import { useState, useSyncExternalStore } from 'react';
import { useAction } from '@/components/forms/use-action';
import { cardClass } from '@/components/ui/card';
import { Switch } from '@/components/ui/switch';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';

const never = () => () => {};

const canPush = () => 'serviceWorker' in navigator && 'PushManager' in window;

async function dropSubscription({ pushManager }: ServiceWorkerRegistration) {
  await (await pushManager.getSubscription())?.unsubscribe();
}

async function subscribe(applicationServerKey: string) {
  if ((await Notification.requestPermission()) !== 'granted') {
    throw new Error("Notifications are blocked. Please allow them in the browser's settings for this site.");
  }
  const registration = await navigator.serviceWorker.ready;
  // One that an earlier login left behind may have been made for another key.
  await dropSubscription(registration);
  const subscription = await registration.pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  const { p256dh = '', auth = '' } = subscription.toJSON().keys ?? {};
  await api('PUT /push', { body: { endpoint: subscription.endpoint, keys: { p256dh, auth } } });
}

async function unsubscribe() {
  await api('DELETE /push');
  await dropSubscription(await navigator.serviceWorker.ready);
}

export function PushSwitch() {
  const supported = useSyncExternalStore(never, canPush, () => true);
  const { data, mutate } = useQuery('GET /push', {});
  const { busy, run } = useAction({ reload: () => mutate() });
  const [wanted, setWanted] = useState(false);

  const change = (on: boolean) =>
    data &&
    run(() => {
      setWanted(on);
      return on ? subscribe(data.data.public_key) : unsubscribe();
    });

  return (
    <div className={`${cardClass} px-4 py-2`}>
      <Switch
        label="Notify me on this device"
        hint={
          supported
            ? 'Shows only that there is news, never a name.'
            : 'This browser cannot. On an iPhone, first add the portal to the Home Screen.'
        }
        checked={busy ? wanted : Boolean(data?.data.subscribed)}
        disabled={!supported || !data}
        onChange={change}
      />
    </div>
  );
}
