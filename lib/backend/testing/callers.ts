export const EVERYONE = ['master', 'assistant', 'manager', 'agent', 'otherManager', 'stranger', 'anonymous'];

export const STAFF = EVERYONE.slice(0, -1);

export const HQ = ['master', 'assistant'];

export const SEE_CASE = [...HQ, 'manager', 'agent'];

export const onNewCase =
  (call = {}) =>
  async ({ apply }) => ({ params: { id: await apply() }, ...call });
export const versionAt =
  (key) =>
  async ({ master }, { params }) =>
    (await master.call(key, { params })).data.version;
