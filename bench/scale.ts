import { inTurn, type Login } from './client';
import { runLoad } from './load';
import { type Portal, startPortal } from './portal';
import { portalReads, queueReadNames, queueReads, readNames, walkList } from './reads';
import { median, medianOfRounds, printTable, type Row, times, verdict } from './report';

const LOGINS: Login[] = ['master', 'assistant', 'manager', 'agent'];
const DEEP_PAGE = 200;
const REQUESTS_PER_ROUND = 60;

async function prepare(portal: Portal, login: Login) {
  const client = await portal.logIn(login);
  const list = login === 'agent' ? '/api/my-cases' : '/api/loans';
  const pages = await walkList(client, list, DEEP_PAGE);
  const deepPaths = pages.slice(-20).flatMap((page) => page.next_page_url ?? []);
  const reads = {
    ...portalReads(
      list,
      pages.flatMap((page) => page.data),
    ),
    ...queueReads(list),
    'A deep page': (turn: number) => inTurn(deepPaths, turn),
  };
  return async (name: keyof typeof reads) =>
    median((await runLoad(client, reads[name], { connections: 1, amount: REQUESTS_PER_ROUND })).latencies);
}

export async function measureScale(small: Portal, largeCount: number): Promise<void> {
  const large = await startPortal(largeCount);
  const names = [...readNames, 'A deep page', ...queueReadNames] as const;
  const cells = new Map(names.map((name) => [name, [] as { text: string; ratio: number }[]]));
  try {
    for (const login of LOGINS) {
      const [onSmall, onLarge] = [await prepare(small, login), await prepare(large, login)];
      for (const name of names) {
        const round = async () => ({ before: await onSmall(name), after: await onLarge(name) });
        await round();
        const { before, after } = await medianOfRounds(round);
        cells.get(name)?.push({ text: `${before.toFixed(1)} → ${after.toFixed(1)}`, ratio: after / before });
      }
    }

    const table = [...cells].map(([name, row]): Row => {
      const worst = Math.max(...row.map((cell) => cell.ratio));
      const target = name.startsWith('Search') ? 4 : 2;
      return [name, ...row.map((cell) => cell.text), times(worst), verdict(worst <= target, times(target))];
    });
    const title = `Milliseconds at ${small.cases.toLocaleString('en')} → ${largeCount.toLocaleString('en')} cases`;
    printTable(title, ['', ...LOGINS, 'Worst', 'Target'], table);
    console.log(`\nPeak memory of the larger portal: ${Math.round(large.memoryMb().peak)} MB`);
  } finally {
    await large.stop();
  }
}
