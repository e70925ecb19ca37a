import { createHash, randomBytes } from 'node:crypto';
import { ApiError } from '@/lib/contract/errors';

/** Word for word what a malformed token gets, so that no answer tells whether a link ever worked. */
export const deadLink = () => new ApiError('not_found', 'Not found');

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** What the database holds in place of a token. A token is random, so a fast hash is enough. */
export function digest(value: string | Uint8Array): string {
  return createHash('sha256').update(value).digest('base64url');
}
