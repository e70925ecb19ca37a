import { createCipheriv, createDecipheriv, createHmac, randomBytes } from 'node:crypto';
import type { StoredFile } from '@/lib/contract/endpoints/cases/documents';
import { kindOfFileName, safeFileName, withUsualExtension } from '@/lib/domain/file-names';

export const LINK_PREFIX = '/api/documents/';

const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** An upload that no case holds yet. */
export interface Upload {
  url: string;
  /** Who alone may open it. */
  owner: string;
}

export const sign = (secret: string, ...parts: unknown[]) =>
  createHmac('sha256', secret).update(JSON.stringify(parts)).digest();

/** A signed storage URL has another query at each read, and is still the same file. */
export function fileIdentity(url: string): string {
  return url.replace(/\?(.*&)?(x-amz-|x-goog-)?(signature|sig)=.*$/i, '');
}

export function fileNameIn(url: string): string {
  const name =
    url
      .replace(/[?#].*/s, '')
      .split('/')
      .at(-1) ?? '';
  const decoded = new URLSearchParams(`name=${name.replace(/[+&]/g, encodeURIComponent)}`).get('name') ?? '';
  return withUsualExtension(safeFileName(decoded));
}

/** Names the case and one of its files, and holds no address: that is looked up in the case, with the viewer's token. */
export function caseFileId(secret: string, caseId: number, url: string): string {
  return `${caseId}.${sign(secret, 'case file', caseId, fileIdentity(url)).toString('base64url')}`;
}

export function caseIdIn(fileId: string): number | undefined {
  return /^\d{1,10}\.[\w-]{43}$/.test(fileId) ? Number.parseInt(fileId, 10) : undefined;
}

export function presentCaseFile(secret: string, caseId: number, url: string): StoredFile {
  const name = fileNameIn(url);
  return {
    url: LINK_PREFIX + caseFileId(secret, caseId, url),
    name,
    kind: kindOfFileName(name),
    size: null,
    locked: false,
  };
}

/** Encrypted, so that the browser can neither read the backend's address nor put another in its place. */
export function sealUpload(secret: string, { url, owner }: Upload): string {
  const nonce = randomBytes(NONCE_BYTES);
  const cipher = createCipheriv(CIPHER, sign(secret, 'upload'), nonce);
  const sealed = Buffer.concat([cipher.update(JSON.stringify([url, owner])), cipher.final()]);
  return Buffer.concat([nonce, cipher.getAuthTag(), sealed]).toString('base64url');
}

export function unsealUpload(secret: string, fileId: string): Upload | undefined {
  const bytes = Buffer.from(fileId, 'base64url');
  try {
    const nonce = bytes.subarray(0, NONCE_BYTES);
    const decipher = createDecipheriv(CIPHER, sign(secret, 'upload'), nonce, { authTagLength: TAG_BYTES });
    decipher.setAuthTag(bytes.subarray(NONCE_BYTES, NONCE_BYTES + TAG_BYTES));
    const plain = Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES + TAG_BYTES)), decipher.final()]);
    const [url, owner] = JSON.parse(plain.toString());
    return { url, owner };
  } catch {
    return undefined;
  }
}
