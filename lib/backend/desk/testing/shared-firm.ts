import { afterAll } from 'vitest';
import { openFirm } from '../../testing/firm';
import { deskOf } from './desk';

/** One firm for a whole file. `deskAt` makes a case at a status, and gives its assignee's desk. */
export async function openSharedFirm() {
  const firm = await openFirm({ shared: true, rateLimits: false });
  afterAll(() => firm.portal.close());
  async function deskAt(status, changes) {
    const id = await firm.caseAt(status, changes);
    return { id, desk: deskOf(firm.processor, id) };
  }
  return { ...firm, deskAt };
}
