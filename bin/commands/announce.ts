import { Option } from 'commander';
import { renderUnicodeCompact } from 'uqr';

export const lanOption = () => new Option('--lan', 'listen on the local network, to try it from a phone');

/** The last thing that a serving command prints: where to go. */
export function announce(lead: string, url: string, lan: boolean | undefined): void {
  const qrCode = lan
    ? `\n${renderUnicodeCompact(url, { border: 2 })}\n\nScan this with a phone on the same network.\n`
    : '';
  console.log(`\n${lead}\n\n  ${url}\n${qrCode}`);
}
