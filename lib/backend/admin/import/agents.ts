import { foldForSearch } from '@/lib/domain/text';
import { selectUsers } from '../../firm/team/users/read';
import type { Db } from '../../platform/database/database';
import { refusal } from './sheets/sheet';

export interface Agent {
  id: number;
  branch_id: number;
  name: string;
  email: string;
}

export interface Agents {
  fallback: Agent;
  /** By email, name or referral code. Those who have left count too, since old cases were theirs. */
  named(text: string): Agent[];
}

export async function loadAgents(db: Db, fallbackEmail: string): Promise<Agents> {
  const users = await selectUsers(db).execute();
  if (users.length === 0) throw refusal('This portal is not set up yet. Start it and open its set-up link first.');
  const fallback = users.find(({ email }) => email === foldForSearch(fallbackEmail));
  if (!fallback) throw refusal(`--agent must be the email of a user, and nobody has ${fallbackEmail}.`);
  if (fallback.status !== 'active') throw refusal(`--agent must be an active user, and ${fallbackEmail} is not.`);

  const known = new Map<string, Agent[]>();
  for (const user of users) {
    for (const key of new Set([user.email, user.name, user.referral_code].map(foldForSearch))) {
      known.set(key, [...(known.get(key) ?? []), user]);
    }
  }
  return { fallback, named: (text) => known.get(foldForSearch(text)) ?? [] };
}
