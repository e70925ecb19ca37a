import { format, subDays } from 'date-fns';
import type { Page } from '@/lib/contract/answers';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import { statusGroupKeys } from '@/lib/domain/status-groups';
import { type Client, inTurn, scattered, send } from './client';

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

export const queueReadNames = ['Open', 'Unassigned', 'One lender', 'Longest waiting', 'Today'] as const;

/** Each filter in turn with the others that it is likely to be used with. */
export function queueReads(list: string): Record<(typeof queueReadNames)[number], (turn: number) => string> {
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
