import { type Answer, type CallArguments, callPath, splitKey } from '@/lib/contract/calls';
import { answersWithFile, type Endpoint } from '@/lib/contract/endpoint';
import { type ApiError, errorFromBody } from '@/lib/contract/errors';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import type { Transport } from '@/lib/contract/transport';
import { misfit } from '@/lib/gateway/remote/faults';
import type { Fault } from '@/lib/gateway/remote/options';
import type { Findings } from './findings';

/** Makes calls as the portal does, and writes down how each went. `faults` is where the transport reports. */
export function createExaminer(backend: Transport, faults: Fault[], findings: Findings) {
  let token: string | undefined;

  function refused(key: EndpointKey, { code, status, message }: ApiError): undefined {
    const fault = faults.pop();
    if (fault) findings.fail(fault.call, fault.reason);
    else if (code === 'forbidden') findings.note(key, 'this login may not read it');
    else findings.fail(key, `is refused with ${status}, "${message}"`);
  }

  async function read(key: EndpointKey, response: Response): Promise<unknown> {
    const { answer }: Endpoint = endpoints[key];
    if (!response.ok) return refused(key, errorFromBody(await response.json()));
    if (answersWithFile(answer)) {
      await response.body?.cancel();
      findings.ok(key);
      return response;
    }
    const { data, error } = answer.safeParse(await response.json());
    if (error) findings.fail(key, misfit(error, key).reason);
    else findings.ok(key);
    return data;
  }

  return {
    findings,
    actAs(issued: string | undefined) {
      token = issued;
    },
    /** Undefined when the call does not fit. */
    async examine<Key extends EndpointKey>(key: Key, ...[call]: CallArguments<Key>): Promise<Answer<Key> | undefined> {
      const headers = { 'content-type': 'application/json', ...(token && { authorization: `Bearer ${token}` }) };
      const init = { method: splitKey(key).method, headers, body: JSON.stringify(call?.body) };
      const response = await backend(new Request(`http://backend${callPath(key, call)}`, init));
      return (await read(key, response)) as Answer<Key> | undefined;
    },
  };
}

export type Examiner = ReturnType<typeof createExaminer>;
