import { expect } from 'vitest';
import { callPath, splitKey } from '@/lib/contract/calls';
import { answersWithFile } from '@/lib/contract/endpoint';
import { errorStatuses } from '@/lib/contract/errors';
import { endpoints } from '@/lib/contract/table';

async function readAnswer(key, response) {
  expect(response.headers.get('cache-control')).toBe('no-store');
  const { answer } = endpoints[key];
  if (response.ok && answersWithFile(answer)) {
    return { content: Buffer.from(await response.arrayBuffer()), headers: response.headers };
  }
  const body = await response.json();
  // Parsing drops unknown keys, so equality also shows that nothing beyond the contract leaks out.
  if (response.ok) expect(answer.parse(body)).toEqual(body);
  else expect(errorStatuses[body.code]).toBe(response.status);
  return body;
}

/** One person's calls. Every answer is held against the contract. */
export function clientFor(fetch, { token, visitor, address = '203.0.113.7' }) {
  function send(method, path, { headers, ...init } = {}) {
    const identity = {
      'x-request-id': 'request-1',
      'x-client-address': address,
      ...(token && { authorization: `Bearer ${token}` }),
      ...(visitor && { 'x-visitor': visitor }),
    };
    return fetch(new Request(`http://backend${path}`, { method, headers: { ...identity, ...headers }, ...init }));
  }

  async function attempt(key, { body, file, headers, ...call } = {}) {
    const init = { headers };
    if (body)
      Object.assign(init, { body: JSON.stringify(body), headers: { 'content-type': 'application/json', ...headers } });
    if (file) {
      init.body = new FormData();
      init.body.set('file', file);
    }
    const response = await send(splitKey(key).method, callPath(key, call), init);
    return { status: response.status, answer: await readAnswer(key, response), headers: response.headers };
  }

  async function call(key, request) {
    const { status, answer } = await attempt(key, request);
    expect(status, `${key}: ${answer.message}`).toBe(200);
    return answer;
  }

  async function refused(key, request) {
    const { status, answer, headers } = await attempt(key, request);
    expect(status, key).toBeGreaterThanOrEqual(400);
    return { status, ...answer, retryAfter: headers.get('retry-after') };
  }

  /** Every row of a list, by following `next_page_url`. */
  async function all(key, query = {}) {
    let page = await call(key, { query });
    const rows = [...page.data];
    while (page.next_page_url) {
      page = await readAnswer(key, await send('GET', page.next_page_url.replace(/^\/api/, '')));
      rows.push(...page.data);
    }
    return rows;
  }

  return {
    token,
    send,
    attempt,
    call,
    refused,
    all,
    upload: (file, ref) => call('POST /loans/upload-document', { file, query: { ref } }),
    open: (url, query) => attempt('GET /documents/{id}', { params: { id: url.split('/').at(-1) }, query }),
    read: async (id) => (await call('GET /loans/{id}', { params: { id } })).data,
    edit: (id, body) => attempt('PUT /loans/{id}', { params: { id }, body }),
    move: (id, status, more) =>
      attempt('PATCH /loans/{id}/update-status', { params: { id }, body: { status, ...more } }),
    assign: (id, user) =>
      call('PATCH /loans/{id}/assign-case', { params: { id }, body: { assignee_id: user?.id ?? null } }),
    note: (id, content) => call('POST /loans/{id}/notes', { params: { id }, body: { content } }),
    editUser: (user, body) => attempt('PUT /users/{id}', { params: { id: user.id }, body }),
    overview: async (query) => (await call('GET /loans/overview', { query })).data,
  };
}
