import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { seededChance } from '@/lib/backend/admin/demo/chance';
import { newPhone, ref } from '@/lib/backend/testing/applicant';
import { photo } from '@/lib/backend/testing/files';
import { openFirm } from '@/lib/backend/testing/firm';
import { timings } from '@/lib/client/timings';
import { missingFrom } from '@/lib/client/upload-queue';
import { settle } from '@/lib/client/write-keys';
import { draftKeeper } from './draft-keeper';
import { contentOf } from './draft-merge';

const firm = await openFirm({ shared: true, rateLimits: false });
Object.assign(timings, { firstRetryDelay: 0, findWriteTimeout: 60_000, requestTimeout: 60_000 });
afterAll(() => firm.portal.close());
afterEach(() => vi.unstubAllGlobals());

/** A form on a phone, in front of the real backend. Its `line` is `good`, `down`, `one_way`, or a status to answer with. */
async function openTab(phone = newPhone(firm)) {
  const draft = await phone.draft();
  const tab = { phone, line: 'good', sent: [], merges: [], became: undefined, ...contentOf(draft) };
  const keeper = draftKeeper({
    mark: { id: draft?.id, revision: draft?.revision ?? 0, base: contentOf(draft) },
    terms: { referral: ref, consent: true },
    place: draft,
    current: () => ({ entries: tab.entries, files: tab.files, step: 'emergency', language: 'en' }),
    onMark() {},
    onMerged(merged) {
      tab.merges.push(merged);
      tab.entries = { ...tab.entries, ...merged.entries };
      tab.files = [...missingFrom(tab.files, merged.removed), ...merged.added];
    },
    onSent: (sent) => Object.assign(tab, { became: sent }),
  });

  async function fetch(url, { method = 'GET', body, headers }) {
    if (body) tab.sent.push(JSON.parse(body));
    if (typeof tab.line === 'number')
      return Response.json(
        { code: tab.line === 403 ? 'forbidden' : 'bad_backend', message: 'No' },
        { status: tab.line },
      );
    const response = tab.line !== 'down' && (await phone.send(method, url.replace('/api', ''), { body, headers }));
    return tab.line === 'good' ? response : Promise.reject(new TypeError('Failed to fetch'));
  }

  return Object.assign(tab, {
    seen: keeper.seen,
    save(changes = {}, looks = false) {
      tab.entries = { ...tab.entries, ...changes };
      vi.stubGlobal('fetch', fetch);
      // Each phone would have keys of its own.
      settle('PATCH /api/draft');
      return keeper.save(looks);
    },
    async upload() {
      const file = { ...(await phone.upload(await photo(), ref)), type: 'pay_slip' };
      tab.files = [...tab.files, file];
      return file;
    },
  });
}

async function twoPhones() {
  const first = await openTab();
  await first.save({ customer_name: 'Siti' });
  const other = newPhone(firm);
  await other.take(await first.phone.link());
  return [first, await openTab(other)];
}

test('only what has changed is sent, with the version that it was typed over', async () => {
  const tab = await openTab();
  for (const changes of [{ customer_name: 'Siti' }, {}, { mother_name: 'Salmah' }])
    expect(await tab.save(changes)).toBe('saved');
  expect(tab.sent.map(({ entries, version }) => [entries, version])).toEqual([
    [{ customer_name: 'Siti' }, 0],
    [{ mother_name: 'Salmah' }, 1],
  ]);
});

test('saves go one at a time, and of those that pile up only the latest', async () => {
  const tab = await openTab();
  await Promise.all(['S', 'Si', 'Siti'].map((customer_name) => tab.save({ customer_name })));
  expect(tab.sent.map(({ entries }) => entries)).toEqual([{ customer_name: 'Siti' }]);
});

test('a phone that comes back online keeps what another saved, adds its own, and names what gave way', async () => {
  const [offline, online] = await twoPhones();
  offline.line = 'down';
  for (const mother_name of ['S', 'Sa', 'Salmah']) expect(await offline.save({ mother_name })).toBe('unsaved');
  await offline.save({ employment_position: 'Clerk', employment_hr_name: 'Lim' });
  const file = await online.upload();
  await online.save({ mother_name: 'Halimah', employment_position: 'Planner' });

  offline.line = 'good';
  expect(await offline.save()).toBe('saved');
  const entries = { mother_name: 'Halimah', employment_position: 'Planner', employment_hr_name: 'Lim' };
  for (const copy of [await offline.phone.draft(), offline]) expect(copy).toMatchObject({ entries, files: [file] });
  expect(offline.merges).toMatchObject([{ lost: { mother_name: 'Salmah', employment_position: 'Clerk' } }]);
});

test("a save whose answer was lost is not taken for someone else's", async () => {
  const tab = await openTab();
  for (const name of ['Si', 'Siti Aminah']) {
    tab.line = 'one_way';
    expect(await tab.save({ customer_name: name.slice(0, -1) })).toBe('unsaved');
    tab.line = 'good';
    expect(await tab.save({ customer_name: name })).toBe('saved');
    expect([(await tab.phone.draft()).entries.customer_name, tab.merges]).toEqual([name, []]);
  }
});

test.each([
  [502, 'unsaved'],
  [403, 'refused'],
])('a save that gets %i is %s, and a later one makes it good', async (status, state) => {
  const tab = await openTab();
  tab.line = status;
  expect(await tab.save({ customer_name: 'Siti' })).toBe(state);
  tab.line = 'good';
  expect([await tab.save(), (await tab.phone.draft()).entries]).toEqual(['saved', { customer_name: 'Siti' }]);
});

test('once the draft is cleared or sent elsewhere it saves no more, and only a holder learns of the case', async () => {
  const [cleared, clearing] = await twoPhones();
  await clearing.phone.call('DELETE /draft', { query: { ref } });
  expect([await cleared.save({ mother_name: 'S' }), await cleared.save({ mother_name: 'Sa' })]).toEqual([
    'overtaken',
    'overtaken',
  ]);
  expect(await cleared.phone.draft()).toBeNull();

  const [holder, sender] = await twoPhones();
  const draft = await sender.seen();
  const { data: receipt } = await sender.phone.call('POST /loans', { body: await firm.form({ draft }) });
  expect((await holder.phone.refused('POST /loans', { body: await firm.form({ draft }) })).status).toBe(409);
  expect([await holder.save({}, true), holder.became]).toEqual(['sent', { draft_id: draft.id, ...receipt }]);
  expect(await newPhone(firm).call('GET /draft', { query: { ref, id: draft.id } })).toEqual({ data: null });
});

test.each([11, 12, 13])(
  'two phones on bad lines overwrite nothing that they have not seen, and end alike (seed %i)',
  async (seed) => {
    const { pick, oneIn } = seededChance(seed);
    const tabs = await twoPhones();
    const removed = [];
    /** For each text that was typed, what the field has shown on that phone. */
    const shownBefore = new Map();
    const shown = tabs.map(() => new Set(['', 'Siti']));

    for (let step = 0; step < 120; step++) {
      const tab = pick(tabs);
      const before = contentOf(await tab.phone.draft());
      const changes = {};
      if (oneIn(6)) await tab.upload();
      else if (oneIn(8) && tab.files.length > 0) {
        removed.push(tab.files[0]);
        tab.files = tab.files.slice(1);
      } else changes[pick(['customer_name', 'mother_name', 'employment_position'])] = `Text ${step}`;
      const known = shown[tabs.indexOf(tab)];
      for (const text of Object.values(tab.entries)) known.add(text);
      shownBefore.set(`Text ${step}`, new Set(known));
      tab.line = pick(['good', 'good', 'down', 'one_way']);
      await tab.save(changes);

      const after = contentOf(await tab.phone.draft());
      expect(missingFrom(missingFrom(before.files, after.files), removed), `step ${step}`).toEqual([]);
      for (const [name, text] of Object.entries(after.entries).filter(([one, now]) => now !== before.entries[one])) {
        expect(shownBefore.get(text), `step ${step}: ${text} over ${before.entries[name]}`).toContain(
          before.entries[name],
        );
      }
    }

    for (const tab of [...tabs, ...tabs]) await Object.assign(tab, { line: 'good' }).save({}, true);
    const saved = contentOf(await tabs[0].phone.draft());
    const urlsOf = ({ files }) => files.map(({ url }) => url).sort();
    for (const tab of tabs) expect([tab.entries, urlsOf(tab)]).toEqual([saved.entries, urlsOf(saved)]);
  },
);
