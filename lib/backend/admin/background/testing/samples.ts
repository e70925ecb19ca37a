import { DAY } from '../../../testing/portal';

const failure = { kind: 'push', reason: 'The push service was not reached.' };
const shown = async ({ master }) => ({ now: (await master.call('GET /background')).data.now });

export const samples = {
  'GET /background': { allowed: ['master'] },
  'POST /background/retry': { allowed: ['master'], request: () => ({ body: failure }) },
  'POST /background/dismiss': {
    allowed: ['master'],
    request: async (firm) => ({ body: { ...failure, ...(await shown(firm)) } }),
    rival({ portal }) {
      portal.wait(1000);
      portal.sql(
        `insert into tasks (kind, subject_id, revision, first_asked_at, asked_at, due_at, leased_until, attempts, last_error, given_up_at)
         values (?, 999, 1, 0, 0, 0, 0, 1, ?, ?)`,
        failure.kind,
        failure.reason,
        portal.settings.now().getTime(),
      );
    },
  },
  'POST /background/confirm-clock': {
    allowed: ['master'],
    request: async (firm) => ({ body: await shown(firm) }),
    async rival({ portal, master }) {
      portal.sql('delete from clock');
      portal.sql('insert into clock values (1, ?, 0)', portal.settings.now().getTime());
      portal.wait(2 * DAY);
      await master.call('GET /me');
    },
  },
};
