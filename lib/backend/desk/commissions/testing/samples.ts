import { monthBefore, monthOf } from '@/lib/domain/calendar';
import { disbursedCase, settingsVersion } from '../../../testing/billing';
import { SEE_CASE, STAFF } from '../../../testing/callers';

const setting = { allowed: ['master'], version: settingsVersion };

/** A month is paid only once, so each request earns in the newest one that is not. */
async function withStatement(firm) {
  const { master, agent } = firm;
  await master.call('PATCH /commission-rates', { body: { lead: '30' } });
  let day = '2026-06-01';
  const statement = () => ({ params: { id: agent.id, month: monthOf(day) } });
  while ((await master.attempt('GET /commissions/{id}/{month}', statement())).answer.data?.paid_on)
    day = monthBefore(day).date_from;
  await (await disbursedCase(firm)).books.pay('500', { paid_on: day });
  return statement();
}

export const samples = {
  'GET /commission-rates': { allowed: ['master'] },
  'PATCH /commission-rates': { ...setting, request: () => ({ body: { assignee: '10' } }), rival: { assignee: '12' } },
  'PATCH /commission-rates/users/{id}': {
    ...setting,
    request: ({ colleague }) => ({ params: { id: colleague.id }, body: { lead: '40' } }),
    rival: { lead: '45' },
  },
  'PUT /commission-rates/branches/{id}': {
    ...setting,
    async request({ master, manager }) {
      const params = { id: manager.branch.id };
      await master.call('PUT /commission-rates/branches/{id}', { params, body: { manager_id: null } });
      return { params, body: { manager_id: manager.id } };
    },
    async rival({ master }, { params, body }) {
      for (const manager_id of [body.manager_id, null])
        await master.call('PUT /commission-rates/branches/{id}', { params, body: { manager_id } });
    },
  },
  'GET /commissions': { allowed: STAFF },
  'GET /commissions/{id}': { allowed: SEE_CASE, request: ({ agent }) => ({ params: { id: agent.id } }) },
  'GET /commissions/{id}/{month}': { allowed: SEE_CASE, request: withStatement },
  'GET /commissions/{id}/{month}/pdf': { allowed: SEE_CASE, request: withStatement },
  'POST /commissions/{id}/{month}/paid': {
    allowed: ['master'],
    request: async (firm) => ({ ...(await withStatement(firm)), body: {} }),
    rival: {},
  },
};
