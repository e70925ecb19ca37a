import { ApiError } from '@/lib/contract/errors';
import { runtime } from '@/lib/contract/runtime';

function isOwnOrigin(origin: string, host: string | null): boolean {
  if (!URL.canParse(origin)) return false;
  const url = new URL(origin);
  return url.origin === runtime().appUrl || url.host === host;
}

/** Stops another site from writing with a visitor's cookie. A program that sends no Origin has no such cookie. */
export function checkOrigin({ method, headers }: Request): void {
  const origin = headers.get('origin');
  if (method === 'GET' || origin === null || isOwnOrigin(origin, headers.get('host'))) return;
  throw new ApiError('wrong_origin', 'This request came from another site');
}
