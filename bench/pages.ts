import { join } from 'node:path';
import { keptStylesCookie } from '@/lib/contract/kept-styles';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { root } from '../scripts/run.mjs';
import { type Client, inTurn, scattered, send } from './client';
import { serveEmptyPage } from './empty-page';
import { type Requests, runLoad } from './load';
import { DEMO_BRANCHES, type Portal } from './portal';
import { serve } from './process';
import { medianOfRounds, printTable, type Row, times, verdict } from './report';

const CONNECTIONS = 10;
const MOST_FOR_PAGES = 2;
const MOST_FOR_LIST_CALL = 6;
/** V8 takes about this many to finish optimising a page's code. */
const TO_WARM_UP = 2000;

interface Subject {
  client: Client;
  requests: Requests;
}

const browser = ({ url, headers }: Client) => ({ url, headers: { ...headers, 'accept-encoding': 'gzip, br' } });

/** Staff have kept the style sheet since their login page. An applicant gets it inside the form. */
async function withKeptStyles(staff: Client): Promise<Client> {
  const page = await (await send(staff, '/portal/application')).text();
  const [sheet = ''] = /static\/css\/\w+\.css/.exec(page) ?? [];
  return { ...staff, headers: { cookie: `${staff.headers.cookie}; ${keptStylesCookie(sheet)}` } };
}

const yardstick = (url: string): Subject => ({ client: browser({ url, headers: {} }), requests: () => '/' });

/** The two take turns, so that neither has the machine's better moments. */
async function against(least: Subject, ours: Subject, seconds: number, most: number): Promise<Row> {
  const load = async ({ client, requests }: Subject, length: { seconds: number } | { amount: number }) =>
    (await runLoad(client, requests, { connections: CONNECTIONS, ...length })).perSecond;
  for (const subject of [least, ours]) await load(subject, { amount: TO_WARM_UP });
  const { theirs, portal } = await medianOfRounds(async () => ({
    theirs: await load(least, { seconds }),
    portal: await load(ours, { seconds }),
  }));
  return [portal, theirs, times(theirs / portal), verdict(theirs / portal <= most, times(most))];
}

const listQuery = (turn: number) =>
  `?status_group=${inTurn(statusGroupKeys, turn)}&branch=${scattered(turn, DEMO_BRANCHES)}`;

export async function measurePages({ url, master, cases, dataDir }: Portal, seconds: number): Promise<void> {
  const staff = browser(await withKeptStyles(master));
  const pages: Record<string, Subject> = {
    Form: { client: browser({ url, headers: {} }), requests: () => '/new-application/?ref=SitiAminah' },
    'Case list': { client: staff, requests: (turn) => `/portal/application${listQuery(turn)}` },
    Case: { client: staff, requests: (turn) => `/portal/application/edit/${scattered(turn, cases)}` },
  };
  const table: Row[] = [];

  const empty = await serveEmptyPage();
  try {
    for (const [name, page] of Object.entries(pages)) {
      table.push([name, 'An empty Next page', ...(await against(yardstick(empty.url), page, seconds, MOST_FOR_PAGES))]);
    }
  } finally {
    await empty.stop();
  }

  const bare = await serve(['bench/bare-server.mjs', join(dataDir, 'portal.sqlite')], root);
  const call = { client: master, requests: (turn: number) => `/api/loans${listQuery(turn)}` };
  const figures = await against(yardstick(bare.url), call, seconds, MOST_FOR_LIST_CALL).finally(bare.stop);
  table.push(['The list call', 'A bare Node server', ...figures]);

  printTable('Pages a second', ['', 'Against', 'Portal', 'That', 'Slower by', 'Target'], table);
}
