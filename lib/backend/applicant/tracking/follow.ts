import { goesToBank, progressOf } from '@/lib/domain/pipeline';
import { namesOnCase } from '../../cases/core/access';
import { type CaseEvent, selectEvents } from '../../cases/core/log';
import type { Operation } from '../../platform/context';
import { trackedCase } from './links';
import { currentRequests } from './requests';

/** A change that was undone does not count. Its undo is always the very next event. */
function wentToBank(newestFirst: CaseEvent[]): boolean {
  return newestFirst.some(({ status }, index) => goesToBank(status) && newestFirst[index - 1]?.move !== 'undo');
}

export const followCase: Operation<'GET /tracking/{token}'> = async ({ db, now }, { params }) => {
  const stored = await trackedCase(db, params.token, now());
  const { id, status, language } = stored;
  return {
    data: {
      id,
      language,
      ...progressOf(status, wentToBank(await selectEvents(db, id).execute())),
      advisor_name: (await namesOnCase(db, id)).lead_name,
      requests: await currentRequests(db, stored, now()),
    },
  };
};
