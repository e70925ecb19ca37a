import { scryptSync } from 'node:crypto';
import { codedError } from '../failures';
import { decrypt, encrypt, KEY_BYTES } from './cipher';

/** What an ENCRYPTION_KEY comes to. The id names it in the data, in backups and in messages, and gives nothing away. */
export interface MasterKey {
  id: string;
  bytes: Buffer;
}

const ID_BYTES = 6;

/** By scrypt, in case the setting is a phrase that somebody thought up. */
export function masterKeyOf(setting: string | undefined): MasterKey | undefined {
  if (!setting) return undefined;
  const derived = scryptSync(setting, 'loan-portal ENCRYPTION_KEY', KEY_BYTES + ID_BYTES);
  return { id: derived.toString('hex', KEY_BYTES), bytes: derived.subarray(0, KEY_BYTES) };
}

const WRAPPED = 'wrapped:';

/** How every secret that is stored under this key begins. */
export const markOf = ({ id }: MasterKey) => `${WRAPPED}${id}:`;

/** Stands between a secret and its column. Without a key it lets the secret through as it is. */
export interface Vault {
  keyId: string | undefined;
  wrap(secret: string): string;
  unwrap(stored: string): string;
}

export function openVault(key: MasterKey | undefined): Vault {
  const mark = key ? markOf(key) : '';
  return {
    keyId: key?.id,
    wrap: (secret) => (key ? mark + encrypt(key.bytes, mark, Buffer.from(secret)).toString('base64url') : secret),
    unwrap(stored) {
      if (!stored.startsWith(WRAPPED)) return stored;
      if (!key || !stored.startsWith(mark)) {
        throw codedError('KEY_CHANGED', 'The data is under another ENCRYPTION_KEY than this instance started with');
      }
      return decrypt(key.bytes, mark, Buffer.from(stored.slice(mark.length), 'base64url')).toString();
    },
  };
}
