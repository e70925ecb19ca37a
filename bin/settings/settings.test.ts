import { resolve } from 'node:path';
import { expect, test } from 'vitest';
import { parseEnvFile } from './env-file';
import { onLocalNetwork } from './lan';
import { readSettings } from './settings';

test('nothing needs to be set, and a blank value is no value', () => {
  expect(readSettings({ PORT: ' ' })).toMatchObject({
    port: 3000,
    host: '127.0.0.1',
    appUrl: 'http://localhost:3000',
    dataDir: resolve('data'),
    timeZone: 'Asia/Kuala_Lumpur',
    trustedProxies: 0,
    rateLimits: true,
  });
});

test('links follow the port, and an address may end in a slash', () => {
  expect(readSettings({ PORT: '8080' }).appUrl).toBe('http://localhost:8080');
  expect(readSettings({ APP_URL: 'HTTPS://Loans.Example.com/' }).appUrl).toBe('https://loans.example.com');
});

test.each([
  [{ PORT: 'eighty' }, 'PORT must be a number from 1 to 65535'],
  [{ APP_URL: 'loans.example.com' }, 'APP_URL must be an address without a path'],
  [{ APP_URL: 'https://example.com/loans' }, 'APP_URL must be an address without a path'],
  [{ TIME_ZONE: 'Malaysia' }, 'TIME_ZONE must name a time zone'],
  [{ TRUST_PROXY: 'true' }, 'TRUST_PROXY must be the number of proxies'],
  [{ RATE_LIMITS: 'no' }, 'RATE_LIMITS must be on or off'],
  [{ SESSION_SECRET: 'short' }, 'SESSION_SECRET must have at least 32 characters'],
  [{ ENCRYPTION_KEY: 'short' }, 'ENCRYPTION_KEY must have at least 32 characters'],
  [{ ENCRYPTION_KEY: `"${'k'.repeat(32)}"` }, 'ENCRYPTION_KEY must be given without quotes'],
  [{ BACKUP_RECIPIENT: 'AGE-SECRET-KEY-1QQQ' }, 'BACKUP_RECIPIENT holds a secret key'],
  [{ BACKUP_RECIPIENT: 'ssh-ed25519 AAAA' }, 'BACKUP_RECIPIENT must be one or more public keys'],
  [{ SMTP_URL: 'smtp://mail.example.com' }, 'MAIL_FROM must be set too'],
])('%j stops the start with the name and the mend', (environment, message) => {
  expect(() => readSettings(environment)).toThrow(message);
});

const CLEAN_FILE = 'PORT=8080\nMAIL_FROM="Amanah <portal@example.com>"\n';

test.each([
  ['as it is', Buffer.from(CLEAN_FILE)],
  ['from Notepad', Buffer.from(`\ufeff${CLEAN_FILE.replaceAll('\n', '\r\n')}`)],
  ['from PowerShell', Buffer.from(`\ufeff${CLEAN_FILE}`, 'utf16le')],
  [
    'as a shell script',
    Buffer.from('# ours\n\n  export PORT = 8080 # the proxy\nMAIL_FROM= "Amanah <portal@example.com>"'),
  ],
])('a .env file reads the same %s', (_how, bytes) => {
  expect(parseEnvFile(bytes)).toEqual({ PORT: '8080', MAIL_FROM: 'Amanah <portal@example.com>' });
});

test("--lan makes links with the Wi-Fi's address, not a container bridge's", () => {
  const at = (address, internal = false) => [{ family: 'IPv4', address, internal }];
  const lo = at('127.0.0.1', true);
  expect(onLocalNetwork(readSettings({}), { lo, docker0: at('198.51.100.1'), wlan0: at('192.0.2.7') })).toMatchObject({
    host: '0.0.0.0',
    appUrl: 'http://192.0.2.7:3000',
  });
  expect(() => onLocalNetwork(readSettings({}), { lo })).toThrow('--lan needs a network');
});
