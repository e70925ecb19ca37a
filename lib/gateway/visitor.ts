import { randomBytes } from 'node:crypto';
import { limits } from '@/lib/domain/limits';
import { DAY_SECONDS, privateCookie } from './cookies';

const cookie = privateCookie('portal_visitor', limits.unattachedFileDays * DAY_SECONDS);

/** An applicant has no login. This random value lets them, and nobody else, see their own uploads. */
export function readVisitor(headers: Headers): string | undefined {
  const visitor = cookie.read(headers);
  return visitor && /^[\w-]{43}$/.test(visitor) ? visitor : undefined;
}

export function ensureVisitor(headers: Headers): { visitor: string; setCookie: string } {
  const visitor = readVisitor(headers) ?? randomBytes(32).toString('base64url');
  return { visitor, setCookie: cookie.set(visitor) };
}
