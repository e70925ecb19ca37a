import { expect, test } from 'vitest';
import { tokenIn } from '../../testing/applicant';
import { openPortal } from '../../testing/portal';

test('the demo has unfinished applications, and requests that a tracking link shows', async () => {
  const portal = await openPortal();
  const password = 'demo password';
  await portal.backend.seedDemo({ cases: 60, password });
  const master = await portal.logIn('master@demo.test', password);
  const agent = await portal.logIn('agent@demo.test', password);
  expect((await agent.all('GET /drafts')).map(({ step }) => step)).toEqual(['bank', 'emergency', 'documents']);

  const { id } = (await master.all('GET /loans')).find(({ status }) => status === 'pending_for_documents');
  const { url } = (await master.call('POST /loans/{id}/tracking-link', { params: { id }, body: {} })).data;
  const { data } = await portal.client().call('GET /tracking/{token}', { params: { token: tokenIn(url) } });
  expect(data.requests).toMatchObject([{ received: 0 }]);
  expect((await master.read(id)).comments[0].content).toContain(data.requests[0].note);
});
