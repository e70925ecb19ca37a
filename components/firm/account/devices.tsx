'use client';

import { Monitor, Smartphone } from 'lucide-react';
import { useAction } from '@/components/forms/use-action';
import { usePortal } from '@/components/shell/portal-context';
import { SettingsPage } from '@/components/shell/settings-page';
import { Button } from '@/components/ui/button';
import { rowListClass } from '@/components/ui/infinite-list';
import { Loaded } from '@/components/ui/loaded';
import { Tag } from '@/components/ui/tag';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import type { Device } from '@/lib/contract/endpoints/firm/account';
import { formatInstant } from '@/lib/domain/business-time';

function DeviceRow({ device, reload }: { device: Device; reload: () => Promise<unknown> }) {
  const { timeZone } = usePortal();
  const { busy, run } = useAction({ reload });
  const Icon = device.is_mobile ? Smartphone : Monitor;
  async function signOut() {
    await api('DELETE /devices/{id}', { params: { id: device.id } });
    return `${device.name} is signed out`;
  }
  return (
    <li className="flex gap-3 px-4 py-3">
      <Icon size={22} className="mt-3 text-brand" />
      <div className="min-w-0 flex-1">
        <div className="flex min-h-touch flex-wrap items-center justify-between gap-x-2">
          <p className="font-semibold">{device.name}</p>
          {device.is_current ? (
            <Tag tone="green">This device</Tag>
          ) : (
            <Button variant="quiet" busy={busy} onClick={() => run(signOut)} className="-mx-2 text-sm">
              Sign out
            </Button>
          )}
        </div>
        <div className="text-muted text-sm tabular-nums">
          <p>Logged in {formatInstant(device.created_at, timeZone)}</p>
          {device.address && <p>From {device.address}</p>}
          {!device.is_current && <p>Last used about {formatInstant(device.last_seen_at, timeZone)}</p>}
        </div>
      </div>
    </li>
  );
}

export function Devices({ preloaded }: { preloaded?: Preloaded<Answer<'GET /devices'>> }) {
  const query = useQuery('GET /devices', {}, { preloaded });
  const reload = () => query.mutate();
  const { busy, run } = useAction({ reload });
  async function signOutOthers() {
    await api('DELETE /devices');
    return 'Your other devices are signed out';
  }
  return (
    <SettingsPage title="Devices" description="If you do not know one, sign it out and update your password.">
      <Loaded query={query}>
        {(devices) => (
          <>
            <ul aria-label="Devices" className={rowListClass}>
              {devices.map((device) => (
                <DeviceRow key={device.id} device={device} reload={reload} />
              ))}
            </ul>
            {devices.length > 1 && (
              <Button variant="danger" busy={busy} onClick={() => run(signOutOthers)}>
                Sign out all others
              </Button>
            )}
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
