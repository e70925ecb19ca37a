import { sealData, unsealData } from 'iron-session';
import { runtime } from '@/lib/contract/runtime';
import { limits } from '@/lib/domain/limits';
import type { Role } from '@/lib/domain/roles';
import { DAY_SECONDS, privateCookie } from './cookies';

export interface Session {
  token: string;
  /** As at login, for redirects and the table's roles. The backend decides by the user's role now. */
  role: Role;
}

const LIFETIME_SECONDS = limits.loginMaxDays * DAY_SECONDS;

const cookie = privateCookie('portal_session', LIFETIME_SECONDS);

const sealOptions = () => ({ password: runtime().sessionSecret, ttl: LIFETIME_SECONDS });

const MOST_REMEMBERED = 2000;

// Unsealing costs more than most queries. A seal never changes what it holds, and the backend checks the token each time.
const unsealed = new Map<string, Session>();

async function unseal(sealed: string): Promise<Session | undefined> {
  // iron-session throws on some malformed cookies, and answers others with an empty object.
  const { token, role } = await unsealData<Partial<Session>>(sealed, sealOptions()).catch((): Partial<Session> => ({}));
  return token && role ? { token, role } : undefined;
}

export async function readSession(headers: Headers): Promise<Session | undefined> {
  const sealed = cookie.read(headers);
  if (!sealed) return undefined;
  const session = unsealed.get(sealed) ?? (await unseal(sealed));
  if (unsealed.size === MOST_REMEMBERED) unsealed.clear();
  if (session) unsealed.set(sealed, session);
  return session;
}

export async function sessionCookie(session: Session): Promise<string> {
  return cookie.set(await sealData(session, sealOptions()));
}

export const endedSessionCookie = cookie.clear;
