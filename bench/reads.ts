import { format, subDays } from 'date-fns';
import type { Page } from '@/lib/contract/answers';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { type Client, inTurn, type Login, scattered, send } from './client';
import type { Requests } from './load';

export const readNames = [
  'List',
  'Search, a hit',
  'Search, an absent IC',
  'Search, two characters',
  'Overview',
  'One case',
] as const;

export type Reads = Record<(typeof readNames)[number], (turn: number) => string>;

/** Birthplace 00 is never issued. */
export const absentIc = (turn: number) => `90010100${String(scattered(turn, 9999)).padStart(4, '0')}`;

/** Terms from names that the data holds. */
export function searchTerms(names: string[]) {
  return {
    hits: names.map((name) => encodeURIComponent(name.slice(-10).trim())),
    pairs: names.map((name) => encodeURIComponent(name.slice(-2))),
  };
}

/** Three months that end within the last year. */
export function quarter(turn: number): [from: string, to: string] {
  const day = (ago: number) => format(subDays(new Date(), ago), 'yyyy-MM-dd');
  const ago = scattered(turn, 270);
  return [day(ago + 91), day(ago)];
}

/** Follows a list as the screen does. */
export async function walkList(client: Client, list: string, pages: number): Promise<Page<CaseRow>[]> {
  const walked: Page<CaseRow>[] = [];
  for (let path: string | null = list; path && walked.length < pages; ) {
    const page: Page<CaseRow> = await (await send(client, path)).json();
    walked.push(page);
    path = page.next_page_url;
  }
  return walked;
}

/** The portal's reads for a login that may see the given cases. */
export function portalReads(list: string, rows: CaseRow[], extraListFilter = (_turn: number) => ''): Reads {
  const { hits, pairs } = searchTerms(rows.flatMap((row) => row.customer_name ?? []));
  return {
    List: (turn) => `${list}?status_group=${inTurn(statusGroupKeys, turn)}${extraListFilter(turn)}`,
    'Search, a hit': (turn) => `${list}?search=${inTurn(hits, turn)}`,
    'Search, an absent IC': (turn) => `${list}?search=${absentIc(turn)}`,
    'Search, two characters': (turn) => `${list}?search=${inTurn(pairs, turn)}`,
    Overview: (turn) => `/api/loans/overview?date_from=${quarter(turn).join('&date_to=')}`,
    'One case': (turn) => `/api/loans/${inTurn(rows, turn).id}`,
  };
}

const LENDERS = ['Maybank', 'CIMB', 'Bank Rakyat', 'UOB', 'No Such Lender'].map(encodeURIComponent);

/** Each filter in turn with the others that it is likely to be used with. */
function queueReads(list: string): Record<string, Requests> {
  const dates = (turn: number) => `date_from=${quarter(turn).join('&date_to=')}`;
  return {
    Open: (turn) => `${list}?open=1&${inTurn(['', dates(turn)], turn)}`,
    Unassigned: (turn) => `${list}?unassigned=1&${inTurn(['', 'open=1', 'open=1&order=waiting'], turn)}`,
    'One lender': (turn) => `${list}?bank=${inTurn(LENDERS, turn)}&${inTurn(['', 'open=1', 'order=waiting'], turn)}`,
    'Longest waiting': (turn) =>
      `${list}?order=waiting&${inTurn(['', `status_group=${inTurn(statusGroupKeys, turn)}`, dates(turn)], turn)}`,
    Today: () => '/api/today',
  };
}

/** In the demo: a lead in their own branch, the same in another, and an assignee in a branch whose cases they take. */
const BRANCHES_AND_AGENTS = ['branch=2&assignee=6', 'branch=3&assignee=6', 'branch=2&assignee=3'];

const masterReads: Record<string, Requests> = {
  'Retention preview': (turn) => `/api/retention/preview?months=${scattered(turn, 12)}`,
  'Customers by branch and agent': (turn) => `/api/customers?${inTurn(BRANCHES_AND_AGENTS, turn)}`,
};

export interface GrowingRead {
  name: string;
  requests: Requests;
  /** How many times slower it may be with ten times the cases. Without it, it is only measured. */
  growth?: number;
  /** With the smaller number of cases. */
  withinMs?: number;
  /** Asked less often, to keep the run short. */
  isSlow?: boolean;
}

const DEEP_PAGE = 200;

/** Every read of this login that could slow down with the number of cases. */
export async function growingReads(client: Client, login: Login): Promise<GrowingRead[]> {
  const list = login === 'agent' ? '/api/my-cases' : '/api/loans';
  const pages = await walkList(client, list, DEEP_PAGE);
  const rows = pages.flatMap((page) => page.data);
  const deepPaths = pages.slice(-20).flatMap((page) => page.next_page_url ?? []);
  const reads: Record<string, Requests> = {
    ...portalReads(list, rows),
    'A deep page': (turn) => inTurn(deepPaths, turn),
    ...queueReads(list),
    'Who will lend': (turn) => `/api/loans/${inTurn(rows, turn).id}/lenders`,
    'Search for "01"': () => `${list}?search=01`,
    'Its count': () => '/api/loans/count?search=01',
    ...(login === 'master' && masterReads),
  };
  return [
    ...Object.entries(reads).map(([name, requests]) => ({
      name,
      requests,
      growth: name.startsWith('Search,') ? 4 : 2,
    })),
    { name: 'Reports over all cases', requests: () => '/api/reports', growth: 3, withinMs: 300, isSlow: true },
    { name: 'Owed', requests: () => '/api/owed', isSlow: true },
  ];
}
