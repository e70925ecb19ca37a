import { SECOND } from '../platform/durations';
import { runInThread } from '../platform/threads/run';
import { takeTurns } from '../platform/turns';
import type { IsLocked } from './pdf-lock.worker';

const inTurn = takeTurns(1);

/** Parses with little time and memory, so that no file can stall the service. In doubt, it says no. */
export async function needsPassword(content: Buffer): Promise<boolean> {
  if (!content.includes('/Encrypt')) return false;
  const allowance = { heapMb: 128, milliseconds: 30 * SECOND };
  return inTurn(() => runInThread<IsLocked>('pdf-lock', content, allowance).catch(() => false));
}
