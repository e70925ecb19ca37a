import { applicationMaker, photo, upload } from './applications';
import { type Client, scattered } from './client';
import { type Requests, runLoad } from './load';
import type { Peer } from './peer';
import { DEMO_BRANCHES, type Portal } from './portal';
import { portalReads, readNames, walkList } from './reads';
import { medianOfRounds, printTable, type Row, times, verdict } from './report';

const CONNECTIONS = 10;
const CREATED_PER_ROUND = 400;

type Round = () => Promise<{ perSecond: number }>;

/** After a round to warm up, the two take turns, so that neither has the machine's better moments. */
async function compare(name: string, target: number, ours: Round, theirs?: Round): Promise<Row> {
  const round = async () => ({ portal: (await ours()).perSecond, peer: (await theirs?.())?.perSecond ?? 0 });
  await round();
  const { portal, peer } = await medianOfRounds(round);
  if (!theirs) return [name, portal, '–', '–', '–'];
  return [name, portal, peer, times(portal / peer), verdict(portal / peer >= target, times(target))];
}

async function creatingRound({ master }: Portal): Promise<Round> {
  const application = await applicationMaker(master);
  const idCard = await photo(64, 40);
  return async () => {
    // A file joins one case only, so each needs its own. Uploading is not timed.
    const urls: string[] = [];
    while (urls.length < CREATED_PER_ROUND + CONNECTIONS) urls.push(await upload(master, idCard));
    const create: Requests = (turn) => ({ path: '/api/loans', body: application(turn, urls.splice(0, 1)) });
    return runLoad(master, create, { connections: CONNECTIONS, amount: CREATED_PER_ROUND });
  };
}

export async function measureThroughput(portal: Portal, peer: Peer | undefined, seconds: number): Promise<void> {
  const rows = (await walkList(portal.master, '/api/loans', 10)).flatMap((page) => page.data);
  const reads = {
    ...portalReads('/api/loans', rows, (turn) => `&branch=${scattered(turn, DEMO_BRANCHES)}`),
    'One case': (turn: number) => `/api/loans/${scattered(turn, portal.cases)}`,
  };
  const reading = (client: Client, requests: Requests) => () =>
    runLoad(client, requests, { connections: CONNECTIONS, seconds });

  const table: Row[] = [];
  for (const name of readNames) {
    table.push(
      await compare(name, 2.5, reading(portal.master, reads[name]), peer && reading(peer.client, peer.reads[name])),
    );
  }
  const peerCreates =
    peer && (() => runLoad(peer.client, peer.create, { connections: CONNECTIONS, amount: CREATED_PER_ROUND }));
  table.push(await compare('Create a case', 1.5, await creatingRound(portal), peerCreates));
  printTable(
    `Requests a second at ${portal.cases.toLocaleString('en')} cases`,
    ['', 'Portal', 'Peer', 'Ratio', 'Target'],
    table,
  );
}
