import { setTimeout as pause } from 'node:timers/promises';
import type { Overview } from '@/lib/contract/endpoints/cases/lists';
import { type Client, readData, send } from './client';

const LOOK_EVERY_MS = 500;

/** From the totals, so that looking costs next to nothing. */
async function openCasesOf(master: Client, id: number): Promise<number> {
  const overview = await readData<Overview>(master, `/api/loans/overview?user_id=${id}`);
  return overview.total_loans - overview.cancelled - overview.fees_collected;
}

/** Gathers the open cases of all assignees with one of them. The job then hands those to and fro between two. */
export async function handOverJob(master: Client): Promise<{ cases: number; job(): Promise<void> }> {
  const me = await readData<{ id: number }>(master, '/api/me');
  const assignees = await readData<{ id: number }[]>(master, '/api/assignee');
  let [holder = 0, other = 0, ...rest] = assignees.map(({ id }) => id).filter((id) => id !== me.id);

  async function handOver(leaver: number, successor_id: number) {
    await send(master, `/api/users/${leaver}`, { status: 'inactive', successor_id }, 'PUT');
    while ((await openCasesOf(master, leaver)) > 0) await pause(LOOK_EVERY_MS);
    await send(master, `/api/users/${leaver}`, { status: 'active' }, 'PUT');
  }

  for (const leaver of [other, ...rest]) await handOver(leaver, holder);
  return {
    cases: await openCasesOf(master, holder),
    async job() {
      await handOver(holder, other);
      [holder, other] = [other, holder];
    },
  };
}
