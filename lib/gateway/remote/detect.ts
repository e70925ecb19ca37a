import { endpoints } from '@/lib/contract/table';
import { parseJson } from '../read-bytes';
import { BackendFault, faultOfStatus } from './faults';
import { exchange, readText } from './http';
import type { Patience } from './options';
import { isOwnRefusal } from './own-backend';

export type BackendKind = 'loan-portal' | 'laravel';

const CALL = 'GET /capabilities';
const NOT_READY = [429, 502, 503, 504];
const RECHECK_MS = 60_000;

async function probe(baseUrl: string, { call, stall }: Patience): Promise<BackendKind> {
  const headers = { accept: 'application/json', 'user-agent': 'loan-portal' };
  const url = new URL(`${baseUrl}/capabilities`);
  const answer = await exchange({ method: 'GET', url, headers, deadline: Date.now() + call, stall });
  const body = parseJson(await readText(answer));
  if (endpoints[CALL].answer.safeParse(body).success) return 'loan-portal';
  if (NOT_READY.includes(answer.status)) throw faultOfStatus(answer.status);
  if (!isOwnRefusal(body) || answer.status !== 404) return 'laravel';
  const reason = 'is refused by a loan-portal: set BACKEND_API=on there, and end LOAN_API_URL with /backend';
  throw new BackendFault('bad_backend', reason, CALL);
}

/** Asks on first use and until there is an answer, so the backend may be down at start. */
export function detectKind(baseUrl: string, patience: Patience): () => Promise<BackendKind> {
  let known: { kind: BackendKind; at: number } | undefined;
  let asking: Promise<BackendKind> | undefined;

  async function ask(): Promise<BackendKind> {
    try {
      known = { kind: await probe(baseUrl, patience), at: Date.now() };
      return known.kind;
    } finally {
      asking = undefined;
    }
  }

  return async () => {
    // A web server's stand-in page looks like Laravel too, so that verdict is checked again in the background.
    if (known?.kind === 'laravel' && Date.now() - known.at > RECHECK_MS) {
      known.at = Date.now();
      ask().catch(() => undefined);
    }
    if (known) return known.kind;
    asking ??= ask();
    return asking;
  };
}
