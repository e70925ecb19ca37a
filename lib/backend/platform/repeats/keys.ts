import { ApiError, keyAlreadyUsed } from '@/lib/contract/errors';
import type { Context, Services } from '../context';
import type { Db, Lock } from '../database/database';
import { DAY, HOUR } from '../durations';
import { clientAddress, spend } from '../rate-limits';
import { digest } from '../secrets';
import type { Task } from '../tasks/task';
import type { Attempt } from './attempt';

/** The ids from which a write's answer can be given again. */
export type Receipt = Record<string, number | number[] | string> | null;

interface WriteKeyTable extends Omit<Attempt, 'isWhole'> {
  /** `Receipt`, as JSON. */
  receipt: string;
  /** The case that it changed. */
  case_id: number | null;
  created_at: number;
}

declare module '../database/database' {
  interface Tables {
    write_keys: WriteKeyTable;
  }
}

export type WriteKey = WriteKeyTable;

const KEPT_FOR = 14 * DAY;

const anonymousKeys = { name: 'anonymousKeys', most: 12_000, per: HOUR, of: '12,000 saves an hour' };

/** Stops a write whose key has been used. Its caller then gets the earlier answer. */
const usedKey = () => new ApiError('conflict', 'This was already saved');

export async function earlierWrite(db: Db, attempt: Attempt | undefined): Promise<WriteKey | undefined> {
  if (!attempt?.isWhole) return undefined;
  const earlier = await db
    .selectFrom('write_keys')
    .selectAll()
    .where('key_hash', '=', attempt.key_hash)
    .executeTakeFirst();
  if (earlier && earlier.body_hash !== attempt.body_hash) throw keyAlreadyUsed();
  return earlier;
}

/** An upload's body is its file, so only now can a repeat be told. */
export async function stopIfRepeated({ db, attempt }: Context, content: string): Promise<void> {
  if (!attempt) return;
  Object.assign(attempt, { body_hash: digest(attempt.body_hash + content), isWhole: true });
  if (await earlierWrite(db, attempt)) throw usedKey();
}

/** A request, or work that none asked for. */
export type Writer = Services & Partial<Context>;

/** In the transaction of the change itself. Of two tries at once, the second is rolled back here. */
export async function keepKey(writer: Writer, tx: Db, receipt: Receipt = null, caseId: number | null = null) {
  const { attempt, request, caller } = writer;
  if (!attempt || !request) return;
  if (!caller) await spend(writer, tx, anonymousKeys, clientAddress(request));
  const { isWhole, ...hashes } = attempt;
  await tx
    .insertInto('write_keys')
    .values({ ...hashes, receipt: JSON.stringify(receipt), case_id: caseId, created_at: writer.now() })
    .onConflict((conflict) => conflict.column('key_hash').doNothing())
    .returning('key_hash')
    .executeTakeFirstOrThrow(usedKey);
}

/** The one transaction in which a call makes its change. What `work` returns is the answer's `data`. */
export function commit<Result extends Receipt>(
  writer: Writer,
  locks: Lock[],
  work: (tx: Db) => Promise<Result>,
): Promise<{ data: Result }>;
export function commit(writer: Writer, locks: Lock[], work: (tx: Db) => Promise<void>): Promise<{ data: null }>;
export function commit(writer: Writer, locks: Lock[], work: (tx: Db) => Promise<unknown>) {
  return writer.transact(locks, async (tx) => {
    const data = ((await work(tx)) ?? null) as Receipt;
    await keepKey(writer, tx, data);
    return { data };
  });
}

export const deleteOldWriteKeys: Task = {
  kind: 'delete_old_idempotency_keys',
  label: 'Forgetting old writes',
  every: HOUR,
  isIrreversible: true,
  async run({ db, now }) {
    await db
      .deleteFrom('write_keys')
      .where('created_at', '<=', now() - KEPT_FOR)
      .execute();
  },
};
