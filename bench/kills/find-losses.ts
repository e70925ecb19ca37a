import { isDeepStrictEqual } from 'node:util';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import type { Desk } from '@/lib/contract/endpoints/desk/summary';
import { type Client, readData, send } from '../client';
import { sha256Of, type WrittenCase } from './write-case';

const senOf = (amount: string) => Math.round(Number(amount) * 100);

const paidSen = (payments: WrittenCase['payments']) => payments.reduce((sum, { amount }) => sum + senOf(amount), 0);

function differences<Parts extends object>(subject: string, expected: Parts, found: Record<keyof Parts, unknown>) {
  return (Object.keys(expected) as (keyof Parts & string)[])
    .filter((part) => !isDeepStrictEqual(expected[part], found[part]))
    .map((part) => `${subject}, ${part}: ${JSON.stringify(found[part])} in place of ${JSON.stringify(expected[part])}`);
}

/** The list is counted row by row, and the dashboard keeps totals of its own. */
export async function readTotals(master: Client) {
  let listed = 0;
  for (let path: string | null = '/api/loans'; path; ) {
    const page: { data: unknown[]; next_page_url: string | null } = await (await send(master, path)).json();
    listed += page.data.length;
    path = page.next_page_url;
  }
  const overview = await readData<{ total_loans: number; total_fee_collected: string }>(master, '/api/loans/overview');
  return { listed, counted: overview.total_loans, collectedSen: senOf(overview.total_fee_collected) };
}

type Totals = Awaited<ReturnType<typeof readTotals>>;

async function lossesOf(master: Client, { id, ...written }: WrittenCase): Promise<string[]> {
  const stored = await readData<CaseDetail>(master, `/api/loans/${id}`);
  const { fees } = await readData<Desk>(master, `/api/loans/${id}/desk`);
  const logged = (wanted: string) => stored.comments.filter(({ kind }) => kind === wanted).reverse();
  const download = async (url: string) => new Uint8Array(await (await send(master, url)).arrayBuffer());

  const expected = { ...written, status: written.moves.at(-1)?.status, collectedSen: paidSen(written.payments) };
  return differences(`Case ${id}`, expected, {
    name: stored.customer_name,
    documents: await Promise.all(stored.id_card.map(async (url) => ({ url, sha256: sha256Of(await download(url)) }))),
    moves: logged('status').map(({ status, content }) => ({ status, comment: content })),
    notes: logged('note').map(({ content }) => content),
    payments: fees.payments.map(({ amount, reference }) => ({ amount, reference })),
    status: stored.status,
    collectedSen: senOf(stored.fee_collected),
  });
}

/** A line for whatever was acknowledged and is not there exactly once. `before` is from before the first write. */
export async function findLosses(master: Client, cases: WrittenCase[], before: Totals): Promise<string[]> {
  const losses: string[] = [];
  for (const written of cases) {
    losses.push(...(await lossesOf(master, written).catch((error) => [`Case ${written.id}: ${error.message}`])));
  }
  const expected = {
    listed: before.listed + cases.length,
    counted: before.counted + cases.length,
    collectedSen: before.collectedSen + paidSen(cases.flatMap(({ payments }) => payments)),
  };
  return [...losses, ...differences('All cases', expected, await readTotals(master))];
}
