import { statusKeys } from '@/lib/domain/statuses';
import { type Client, inTurn, readData, scattered } from './client';
import type { Requests } from './load';
import { absentIc, quarter, type Reads, searchTerms } from './reads';

const CASES = 100_000;
const BRANCHES = 10;
const LIST = '/items/loans?fields=id,customer_name,status,branch_id,assignee_id,created_at&sort=-created_at&limit=20';

export interface Peer {
  client: Client;
  reads: Reads;
  create: Requests;
}

/** Directus with a collection `loans`, as docs/performance.md describes it. */
export async function logInToPeer(address: string): Promise<Peer> {
  const { PEER_EMAIL: email, PEER_PASSWORD: password } = process.env;
  if (!email || !password) throw new Error('--peer needs PEER_EMAIL and PEER_PASSWORD');
  const url = new URL(address).origin;
  const login = await readData<{ access_token: string }>({ url, headers: {} }, '/auth/login', { email, password });
  const client = { url, headers: { authorization: `Bearer ${login.access_token}` } };

  const samples = await readData<{ customer_name: string }[]>(client, '/items/loans?limit=200');
  const { hits, pairs } = searchTerms(samples.map((row) => row.customer_name));
  const byName = (term: string) => `${LIST}&filter[customer_name][_icontains]=${term}`;
  return {
    client,
    reads: {
      List: (turn) =>
        `${LIST}&filter[status][_eq]=${inTurn(statusKeys, turn)}&filter[branch_id][_eq]=${scattered(turn, BRANCHES)}`,
      'Search, a hit': (turn) => byName(inTurn(hits, turn)),
      'Search, an absent IC': (turn) => `${LIST}&filter[customer_id_card_no][_contains]=${absentIc(turn)}`,
      'Search, two characters': (turn) => byName(inTurn(pairs, turn)),
      Overview: (turn) =>
        `/items/loans?aggregate[count]=*&aggregate[sum]=approved_loan_amount,fee_collected&groupBy=status&filter[created_at][_between]=${quarter(turn).join()}`,
      'One case': (turn) => `/items/loans/${scattered(turn, CASES)}`,
    },
    create: (turn) => ({
      path: '/items/loans',
      body: { ...inTurn(samples, turn), id: undefined, created_at: undefined, status: 'new' },
    }),
  };
}
