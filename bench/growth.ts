import type { Client, Login } from './client';
import { runLoad } from './load';
import { type GrowingRead, growingReads } from './reads';
import { median, medianOfRounds, printTable, type Row, times, verdict } from './report';

const LOGINS: Login[] = ['master', 'assistant', 'manager', 'agent'];

export interface Demo {
  cases: number;
  logIn(who: Login): Promise<Client>;
}

interface Timing {
  before: number;
  after: number;
}

async function prepare(demo: Demo, login: Login) {
  const client = await demo.logIn(login);
  return { client, reads: await growingReads(client, login) };
}

async function medianMs(client: Client, { requests, isSlow }: GrowingRead, perRound: number): Promise<number> {
  const amount = isSlow ? Math.ceil(perRound / 6) : perRound;
  return median((await runLoad(client, requests, { connections: 1, amount })).latencies);
}

function rowOf({ name, growth, withinMs }: GrowingRead, byLogin: Map<Login, Timing>): Row {
  const timings = [...byLogin.values()];
  const cells = LOGINS.map((login) => byLogin.get(login)).map((timing) =>
    timing ? `${timing.before.toFixed(1)} → ${timing.after.toFixed(1)}` : '–',
  );
  const worst = Math.max(...timings.map(({ before, after }) => after / before));
  if (!growth) return [name, ...cells, times(worst), '–'];
  const isMet = worst <= growth && timings.every(({ before }) => before <= (withinMs ?? before));
  return [name, ...cells, times(worst), verdict(isMet, `${withinMs ? `${withinMs} ms, ` : ''}${times(growth)}`)];
}

/** One request at a time. After a round to warm up, the two take turns, so that neither has the machine's better moments. */
export async function compareSizes(engine: string, small: Demo, large: Demo, perRound: number): Promise<void> {
  const measured = new Map<string, { read: GrowingRead; byLogin: Map<Login, Timing> }>();
  for (const login of LOGINS) {
    const [onSmall, onLarge] = [await prepare(small, login), await prepare(large, login)];
    for (const [index, read] of onSmall.reads.entries()) {
      const round = async () => ({
        before: await medianMs(onSmall.client, read, perRound),
        after: await medianMs(onLarge.client, onLarge.reads[index] ?? read, perRound),
      });
      await round();
      const row = measured.get(read.name) ?? { read, byLogin: new Map() };
      row.byLogin.set(login, await medianOfRounds(round));
      measured.set(read.name, row);
    }
  }
  printTable(
    `Milliseconds on ${engine}, at ${small.cases.toLocaleString('en')} → ${large.cases.toLocaleString('en')} cases`,
    ['', ...LOGINS, 'Worst', 'Target'],
    [...measured.values()].map(({ read, byLogin }) => rowOf(read, byLogin)),
  );
}
