import { answersWithFile, type Endpoint } from '@/lib/contract/endpoint';
import { type Match, matchEndpoint } from '@/lib/contract/match';
import { endpoints } from '@/lib/contract/table';
import { gatewayHeaders, internalHeaders } from '@/lib/contract/transport';
import type { Patience } from './options';

/** One call of the contract on its way to an existing backend. */
export interface RemoteCall extends Match {
  request: Request;
  /** None for an upload, a download, or other work that waits for its turn. */
  deadline?: number;
  stall: number;
}

/** Answers in the contract's shape, or throws an `ApiError`. */
export type Speaker = (call: RemoteCall) => Promise<Response>;

export function remoteCall(request: Request, patience: Patience): RemoteCall {
  const match = matchEndpoint(request.method, new URL(request.url).pathname);
  const { upload, isSlow, answer }: Endpoint = endpoints[match.key];
  const startedAt = Number(request.headers.get(gatewayHeaders.startedAt) ?? Date.now());
  const deadline = upload || isSlow || answersWithFile(answer) ? undefined : startedAt + patience.call;
  return { ...match, request, deadline, stall: patience.stall };
}

/** Without the client's address, the backend's rate limits would count everyone as one. */
export function callerHeaders({ headers }: Request): Record<string, string> {
  const address = headers.get(internalHeaders.clientAddress);
  return {
    accept: 'application/json',
    'user-agent': headers.get('user-agent') ?? 'loan-portal',
    ...(address && { 'x-forwarded-for': address }),
  };
}
