import { networkInterfaces } from 'node:os';
import { CommandError } from '../command-error';
import type { Settings } from './settings';

const VIRTUAL_INTERFACE = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tailscale|vEthernet)/;

/** Listens on every interface, and makes links with the address that a phone on the same Wi-Fi can reach. */
export function onLocalNetwork(settings: Settings, interfaces = networkInterfaces()): Settings {
  const address = Object.entries(interfaces)
    .filter(([name]) => !VIRTUAL_INTERFACE.test(name))
    .flatMap(([, addresses]) => addresses ?? [])
    .find(
      ({ family, internal, address }) => family === 'IPv4' && !internal && !address.startsWith('169.254.'),
    )?.address;
  if (!address)
    throw new CommandError('--lan needs a network, and this machine is on none. Join a Wi-Fi and try again.');
  return { ...settings, host: '0.0.0.0', appUrl: new URL(`http://${address}:${settings.port}`).origin };
}
