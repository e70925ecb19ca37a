import { SEE_CASE, versionAt } from './callers';

let contacts = 0;

export const newContact = () => ({ name: 'Encik Azlan', phone: `017-${3_000_000 + contacts++}` });

/** Gives its `id`, the `token` of its link, and what `user` can do with it. */
export async function saveProspect(user, changes) {
  const { id } = (await user.call('POST /prospects', { body: { ...newContact(), ...changes } })).data;
  const params = { id };
  const read = async (reader = user) => (await reader.call('GET /prospects/{id}', { params })).data;
  const { link, name } = await read();
  const token = new URL(link).searchParams.get('for');
  return {
    id,
    params,
    read,
    token,
    /** What their own application says. */
    applying: { prospect: token, customer_name: name },
    edit: (body) => user.attempt('PATCH /prospects/{id}', { params, body }),
    lose: (reason) => user.attempt('POST /prospects/{id}/lost', { params, body: { reason } }),
    estimate: (body) => user.attempt('PATCH /prospects/{id}/affordability', { params, body }),
  };
}

/** The sample of a call on a prospect of `agent`. */
export const onProspect = (bodyFor) => ({
  allowed: SEE_CASE,
  async request(firm) {
    const { params } = await saveProspect(firm.agent);
    return { params, body: await bodyFor?.(firm, params) };
  },
  rival: ({ master }, { params }) => master.call('PATCH /prospects/{id}', { params, body: { name: 'Puan Azlina' } }),
  version: versionAt('GET /prospects/{id}'),
});
