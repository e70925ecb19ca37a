import { randomUUID } from 'node:crypto';
import { EventEmitter, once } from 'node:events';
import { type Client, Refusal, send } from '../client';

/** A portal that can be killed, and started again on the same data and at the same address. */
export interface Killable {
  kill(): Promise<unknown>;
  start(): Promise<unknown>;
}

/** The writers' way to a portal that keeps being killed. */
export function openLine(portal: Killable) {
  const events = new EventEmitter();
  const counts = { kills: 0, acknowledged: 0, cutOff: 0 };
  let restarted: Promise<unknown> = Promise.resolve();

  /** As a phone does, it repeats a write under the same key until an answer comes, and never after that. */
  async function write<Answer>(client: Client, path: string, body: object, method?: string): Promise<Answer> {
    const keyed = { ...client, headers: { ...client.headers, 'idempotency-key': randomUUID() } };
    for (;;) {
      const killsBefore = counts.kills;
      await restarted;
      try {
        const answer = await (await send(keyed, path, body, method)).json();
        counts.acknowledged++;
        events.emit('acknowledged');
        return answer;
      } catch (error) {
        // Only a connection that a kill has broken is excused.
        if (error instanceof Refusal || counts.kills === killsBefore) throw error;
        counts.cutOff++;
      }
    }
  }

  return {
    counts,
    write,
    nextAcknowledgement: () => once(events, 'acknowledged'),
    killAndRestart() {
      counts.kills++;
      restarted = portal.kill().then(() => portal.start());
      return restarted;
    },
  };
}

export type Line = ReturnType<typeof openLine>;
