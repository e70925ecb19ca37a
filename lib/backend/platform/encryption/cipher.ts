import { createCipheriv, createDecipheriv, randomBytes } from 'node:crypto';
import { codedError } from '../failures';
import { free } from '../pool/buffers';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** The code of the error for bytes that were altered, or encrypted under another key or label. */
export const UNDECRYPTABLE = 'UNDECRYPTABLE';

export const KEY_BYTES = 32;

export const randomKey = () => randomBytes(KEY_BYTES);

/** The nonce, the content and the tag. It opens only under the same `label`, so it cannot pass for something else. */
export function encrypt(key: Uint8Array, label: string, content: Uint8Array): Buffer {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(label));
  const body = cipher.update(content);
  const encrypted = Buffer.concat([nonce, body, cipher.final(), cipher.getAuthTag()]);
  free(body);
  return encrypted;
}

export function decrypt(key: Uint8Array, label: string, encrypted: Uint8Array): Buffer {
  try {
    const decipher = createDecipheriv(CIPHER, key, encrypted.subarray(0, NONCE_BYTES), { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(label)).setAuthTag(encrypted.subarray(-TAG_BYTES));
    const content = decipher.update(encrypted.subarray(NONCE_BYTES, -TAG_BYTES));
    decipher.final();
    return content;
  } catch {
    throw codedError(UNDECRYPTABLE, 'It is damaged, or was encrypted under another key');
  }
}
