import { ApiError, invalidFields } from '@/lib/contract/errors';
import { limits } from '@/lib/domain/limits';
import { problemTexts } from '@/lib/domain/problems';
import { withoutGrouping } from '@/lib/domain/text';
import type { Entry } from '../../firm/trail/append';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { HOUR, MINUTE } from '../../platform/durations';
import { refund, spend } from '../../platform/rate-limits';
import { digest, newToken } from '../../platform/secrets';
import { trackedCase } from './links';

const LIFETIME = limits.passMinutes * MINUTE;

/** Counted by link, so that staff free a client whom a stranger has locked out by replacing it. */
const wrongIcs = {
  name: 'wrongIcs',
  most: limits.icTriesPerHour,
  per: HOUR,
  of: `${limits.icTriesPerHour} wrong ICs an hour`,
};

const comparable = (ic: string | null) => withoutGrouping(ic ?? '').toUpperCase();

const isMyKad = (ic: string) => /^\d{12}$/.test(ic);

/** A pass ends with the link and the IC for which it was given. */
const hashOf = (pass: string, token: string, ic: string | null) => digest(JSON.stringify([pass, token, ic]));

export const givePass: Operation<'POST /tracking/{token}/pass'> = async (context, { params: { token }, body }) => {
  const { db, now, transact } = context;
  const { id, customer_id_card_no: ic } = await trackedCase(db, token, now());
  const [entered, held] = [comparable(body.ic), comparable(ic)];
  // A dropped digit is no guess, and costs no try.
  if (isMyKad(held) && !isMyKad(entered)) throw invalidFields({ ic: problemTexts.ic_format }, 'ic_format');
  // Spent before it is compared, so that many guesses at once gain nothing.
  await transact([], (tx) => spend(context, tx, wrongIcs, token));
  if (!held || entered !== held) {
    throw invalidFields({ ic: 'This is not the IC on this application. Please check it' }, 'wrong_ic');
  }
  const pass = newToken();
  await transact([], async (tx) => {
    await refund(context, tx, wrongIcs, token);
    await tx
      .deleteFrom('tracking_passes')
      .where('created_at', '<=', now() - LIFETIME)
      .execute();
    const row = { pass_hash: hashOf(pass, token, ic), case_id: id, created_at: now() };
    await tx.insertInto('tracking_passes').values(row).execute();
  });
  return { data: { pass } };
};

export interface WithPass {
  params: { token: string };
  query: { pass: string };
}

/** The only way from a link to a name or an amount. */
export async function caseBehindIc(db: Db, { params: { token }, query: { pass } }: WithPass, now: number) {
  const stored = await trackedCase(db, token, now);
  const given = await db
    .selectFrom('tracking_passes')
    .select('created_at')
    .where('pass_hash', '=', hashOf(pass, token, stored.customer_id_card_no))
    .executeTakeFirst();
  if (given && Math.abs(now - given.created_at) < LIFETIME) return stored;
  throw new ApiError('forbidden', 'Please enter your IC again', { problem: 'pass_ended' });
}

/** Staff know the link and the IC, so what they open that way is in the trail like anything else. */
export const throughLink =
  (action: 'case_opened' | 'downloaded', detail?: string) =>
  async ({ params }: WithPass, db: Db): Promise<Entry> => {
    const link = await db
      .selectFrom('tracking_links')
      .select('case_id')
      .where('token', '=', params.token)
      .executeTakeFirst();
    return { action, caseId: link?.case_id, detail };
  };
