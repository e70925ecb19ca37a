import { errorResponse, isApiError } from '@/lib/contract/errors';
import { internalHeaders, type Transport } from '@/lib/contract/transport';
import { speakToLaravel } from '../laravel/adapter';
import { type RemoteCall, remoteCall } from './call';
import { type BackendKind, detectKind } from './detect';
import { BackendFault } from './faults';
import { type RemoteOptions, usualPatience } from './options';
import { speakToOwnBackend } from './own-backend';

export interface Connection {
  fetch: Transport;
  kind(): Promise<BackendKind>;
}

/** The HTTP transport. Whatever the backend is and does, the answers have the contract's shape. */
export function connect(options: RemoteOptions): Connection {
  const patience = options.patience ?? usualPatience;
  const kind = detectKind(options.url, patience);
  const speakers = { 'loan-portal': speakToOwnBackend(options), laravel: speakToLaravel(options) };

  async function fetch(request: Request): Promise<Response> {
    let call: RemoteCall | undefined;
    try {
      call = remoteCall(request, patience);
      const answer = await speakers[await kind()](call);
      answer.headers.set('cache-control', 'no-store');
      return answer;
    } catch (error) {
      if (!isApiError(error)) throw error;
      if (error instanceof BackendFault && !request.signal.aborted) {
        const requestId = request.headers.get(internalHeaders.requestId) ?? undefined;
        options.report({ call: error.call ?? String(call?.key), reason: error.reason, requestId });
      }
      return errorResponse(error);
    }
  }

  return { fetch, kind };
}
