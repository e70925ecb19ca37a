import autocannon from 'autocannon';
import type { Client } from './client';

/** The request of each turn: a path to get, or a path and a body to post. */
export type Requests = (turn: number) => string | { path: string; body: object };

interface LoadOptions {
  connections: number;
  seconds?: number;
  /** Instead of `seconds`. */
  amount?: number;
  /** Ends the load early. */
  until?: Promise<unknown>;
}

let turn = 0;

export function runLoad(
  { url, headers }: Client,
  requests: Requests,
  { connections, seconds, amount, until }: LoadOptions,
) {
  const setupRequest = (request: autocannon.Request): autocannon.Request => {
    const next = requests(turn++);
    if (typeof next === 'string') return { ...request, path: next };
    return {
      ...request,
      method: 'POST',
      path: next.path,
      body: JSON.stringify(next.body),
      headers: { ...headers, 'content-type': 'application/json' },
    };
  };

  return new Promise<{ perSecond: number; latencies: number[] }>((resolve, reject) => {
    const latencies: number[] = [];
    const started = performance.now();
    let lastAnswerAt = started;
    const length = amount ? { amount } : { duration: seconds };
    const instance = autocannon(
      { url, headers, connections, ...length, sampleInt: 50, timeout: 60, requests: [{ setupRequest }] },
      (error, result) => {
        if (error || result.errors || result.non2xx) {
          reject(
            error ?? new Error(`${result.errors + result.non2xx} requests failed, like ${JSON.stringify(requests(0))}`),
          );
        } else {
          resolve({ perSecond: (latencies.length * 1000) / (lastAnswerAt - started), latencies });
        }
      },
    );
    instance.on('response', (_client, _status, _bytes, milliseconds) => {
      latencies.push(milliseconds);
      lastAnswerAt = performance.now();
    });
    const stop = () => instance.stop();
    until?.then(stop, stop);
  });
}
