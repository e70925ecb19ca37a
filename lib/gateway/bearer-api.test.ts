import { expect, onTestFinished, test } from 'vitest';
import { bytesOf, pdf, photo } from '@/lib/backend/testing/files';
import { answers, openFirm, PASSWORD } from '@/lib/backend/testing/firm';
import { provideRuntime } from '@/lib/contract/runtime';
import { bearerApi } from './bearer-api';
import { connectTo } from './laravel/testing/adapter';
import { listen } from './laravel/testing/listen';

async function serveFirm(enabled = true) {
  const firm = await openFirm();
  provideRuntime({ backend: firm.portal.backend.fetch, signalOf: () => undefined });
  const server = await listen(bearerApi(enabled));
  onTestFinished(server.stop);
  return { ...firm, url: `${server.origin}/backend` };
}

test('another installation gets the same answers as the portal itself', async () => {
  const { url, master, agent } = await serveFirm();
  const front = connectTo(url);
  const applicant = front.client({ visitor: 'one' });
  const file = await applicant.upload(await photo(), agent.referral_code);
  expect((await applicant.open(file.url)).status).toBe(200);
  expect((await front.client({ visitor: 'two' }).open(file.url)).status).toBe(404);

  const body = { ...answers, id_card: [file.url], referral: agent.referral_code, consent: true };
  const submit = () => applicant.call('POST /loans', { body, headers: { 'idempotency-key': 'one' } });
  const { id } = (await submit()).data;
  expect((await submit()).data.id).toBe(id);

  const remote = await front.logIn(master.email, PASSWORD);
  expect(await front.kind()).toBe('loan-portal');
  expect(await remote.read(id)).toEqual(await master.read(id));
  expect((await remote.edit(id, { customer_phone: '1' })).answer).toEqual(
    (await master.edit(id, { customer_phone: '1' })).answer,
  );
});

test('any other client gets links that take its token, and can send them back', async () => {
  const { url, master, agent, portal } = await serveFirm();
  const headers = {
    authorization: `Bearer ${master.token}`,
    'content-type': 'application/json',
    'x-forwarded-proto': 'http',
  };
  const read = async (link) => (await fetch(link, { headers })).json();
  const applicant = portal.client({ visitor: 'one' });
  const file = await pdf();
  for (let count = 0; count < 21; count++) {
    const id_card = [(await applicant.upload(file, agent.referral_code)).url];
    const body = { ...answers, mother_name: '/api/documents/x', id_card, referral: agent.referral_code, consent: true };
    await applicant.call('POST /loans', { body });
  }

  const page = await read(`${url}/loans`);
  expect(page.links.next).toBe(page.next_page_url);
  const [{ id }] = (await read(page.next_page_url)).data;
  const loan = (await read(`${url}/loans/${id}`)).data;
  expect([loan.mother_name, loan.files[0].url]).toEqual(['/api/documents/x', loan.id_card[0]]);
  expect(await bytesOf(await fetch(loan.id_card[0], { headers }))).toEqual(await bytesOf(file));
  expect((await fetch(loan.id_card[0])).status).toBe(404);

  const put = async (body) => (await fetch(`${url}/loans/${id}`, { method: 'PUT', headers, body })).status;
  expect([await put(JSON.stringify(loan)), await put('{"cut'), await put(`"${'a'.repeat(300_000)}"`)]).toEqual([
    200, 400, 413,
  ]);
  expect((await master.read(id)).id_card).toHaveLength(1);
});

test('an installation with the API off is not mistaken for Laravel, and the admin is told why', async () => {
  const front = connectTo((await serveFirm(false)).url);
  expect((await front.client().refused('GET /health')).code).toBe('bad_backend');
  expect(front.faults[0].reason).toContain('BACKEND_API=on');
});
