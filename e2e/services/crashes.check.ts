import { randomUUID } from 'node:crypto';
import { setTimeout as pause } from 'node:timers/promises';
import { sampleEntries } from '../support/applicant';
import { REFERRAL, setUpBusiness } from '../support/business';
import { expect } from '../support/fixtures';
import { pdf } from '../support/sample-files';
import { allRows, dataOf } from '../support/team';
import { test } from './fixtures';

const ROUNDS = 20;
const APPLICANTS = 4;

class CutOff extends Error {}

/** Only a broken connection is excused. Any answer must be a success. */
async function acknowledged(sent) {
  const response = await sent.catch(() => Promise.reject(new CutOff()));
  expect(response.status(), await response.text()).toBe(200);
  return response.json();
}

for (const engine of ['SQLite and the disk', 'PostgreSQL and S3']) {
  test(`on ${engine}, ${ROUNDS} rounds of kill -9 lose nothing that was acknowledged`, async ({
    remote,
    ownPortal,
    playwright,
  }) => {
    const portal = await ownPortal(['start'], { RATE_LIMITS: 'off', ...(engine.includes('S3') && remote) });
    const master = await setUpBusiness(portal);
    const phone = await playwright.request.newContext({ baseURL: portal.url });
    const sample = await pdf('card.pdf', { size: 100_000 });
    const uploads = new Map();
    const submitted = new Map();
    const unanswered = new Set();

    async function upload() {
      const file = { ...sample, buffer: Buffer.concat([sample.buffer, Buffer.from(`%${randomUUID()}`)]) };
      const { url } = await acknowledged(
        phone.post(`/api/loans/upload-document?ref=${REFERRAL}`, { multipart: { file } }),
      );
      uploads.set(url, file.buffer);
      return url;
    }

    async function submit(data) {
      unanswered.add(data);
      const headers = { 'idempotency-key': data.customer_name };
      submitted.set((await acknowledged(phone.post('/api/loans', { data, headers }))).data.id, data);
      unanswered.delete(data);
    }

    async function keepApplying(onSubmitted) {
      for (;;) {
        const documents = { id_card: [await upload()], pay_slip: [await upload()] };
        await submit({
          ...sampleEntries,
          ...documents,
          customer_name: randomUUID(),
          referral: REFERRAL,
          consent: true,
        });
        onSubmitted();
      }
    }

    // The first upload gives the phone its cookie.
    await upload();
    for (let round = 0; round < ROUNDS; round++) {
      const applicants = [];
      await new Promise((resolve, reject) => {
        const excuse = (error) => error instanceof CutOff || reject(error) || Promise.reject(error);
        for (let count = 0; count < APPLICANTS; count++) applicants.push(keepApplying(resolve).catch(excuse));
      });
      // Each round strikes at another moment of the work.
      await pause(round * 7);
      await portal.stop('SIGKILL');
      await Promise.all(applicants);
      await portal.start();
    }

    const survivors = (await allRows(master, '/api/loans')).map(({ id }) => id);
    expect(survivors).toEqual(expect.arrayContaining([...submitted.keys()]));
    // As a phone does. Whether or not the first try was stored, there is then one case for each.
    for (const data of [...unanswered]) await submit(data);
    expect(await allRows(master, '/api/loans')).toHaveLength(submitted.size);
    expect((await dataOf(master.get('/api/loans/overview'))).total_loans).toBe(submitted.size);

    const attached = new Set();
    for (const [id, { customer_name, id_card, pay_slip }] of submitted) {
      expect(await dataOf(master.get(`/api/loans/${id}`))).toMatchObject({ customer_name, id_card, pay_slip });
      for (const url of [...id_card, ...pay_slip]) attached.add(url);
    }
    for (const [url, content] of uploads) {
      const stored = await (attached.has(url) ? master : phone).get(url);
      expect(content.equals(await stored.body()), url).toBe(true);
    }
  });
}
