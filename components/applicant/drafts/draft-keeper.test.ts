import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { draftKeeper } from './draft-keeper';

const answers = (name) => ({ referral: 'SitiAminah', entries: { customer_name: name } });
const saved = () => Response.json({ data: { id: 5 } });
const refusal = (status, code) => () => Response.json({ code, message: 'No' }, { status });

let sent = [];
let replies = [];
let marks = [];

beforeEach(() => {
  [sent, replies, marks] = [[], [], []];
  vi.stubGlobal('fetch', async (_url, { body }) => {
    const { entries, id, revision } = JSON.parse(body);
    sent.push({ name: entries.customer_name, id, revision });
    return (replies.shift() ?? saved)();
  });
});

afterEach(() => vi.unstubAllGlobals());

const keeperOf = (mark = { revision: 0 }, onServer = undefined) =>
  draftKeeper({ mark, onServer, onMark: (next) => marks.push(next) });

/** Holds the next save on its way. Resolves, once it is sent, to what lets its answer through. */
const holdNextSave = () =>
  new Promise((onSent) => replies.push(() => new Promise((answer) => onSent(() => answer(saved())))));

test('the first save gets the id that the later ones carry', async () => {
  const keeper = keeperOf();
  expect([await keeper.save(answers('S')), await keeper.save(answers('Si'))]).toEqual(['saved', 'saved']);
  expect(sent).toEqual([
    { name: 'S', revision: 1 },
    { name: 'Si', id: 5, revision: 2 },
  ]);
  expect(marks.at(-1)).toEqual({ id: 5, revision: 2 });
});

test('what the server already has is not sent', async () => {
  const keeper = keeperOf({ id: 5, revision: 3 }, answers('Siti'));
  for (const name of ['Siti', 'Aminah', 'Aminah']) expect(await keeper.save(answers(name))).toBe('saved');
  expect(sent).toEqual([{ name: 'Aminah', id: 5, revision: 4 }]);
});

test('saves go one at a time, and of those that pile up only the latest', async () => {
  const keeper = keeperOf();
  const held = holdNextSave();
  keeper.save(answers('S'));
  const release = await held;
  for (const name of ['Si', 'Sit', 'Siti']) keeper.save(answers(name));
  expect(sent).toHaveLength(1);

  release();
  expect(await keeper.settled()).toBe('saved');
  expect(sent.map(({ name }) => name)).toEqual(['S', 'Siti']);
});

test('a save whose answer is lost may have arrived, so even the earlier answers are sent again', async () => {
  const keeper = keeperOf({ id: 5, revision: 3 }, answers('Siti'));
  replies.push(() => Promise.reject(new TypeError('Failed to fetch')));
  expect(await keeper.save(answers('Aminah'))).toBe('unsaved');
  expect(await keeper.save(answers('Siti'))).toBe('saved');
  expect(sent.map(({ name }) => name)).toEqual(['Aminah', 'Siti']);
});

test('a save that the server failed is made good by the next', async () => {
  const keeper = keeperOf();
  replies.push(refusal(502, 'bad_backend'));
  expect([await keeper.save(answers('Siti')), await keeper.save(answers('Siti'))]).toEqual(['unsaved', 'saved']);
  expect(sent).toHaveLength(2);
});

test('once overtaken it saves no more, and lets a reload take what the server has', async () => {
  const keeper = keeperOf({ id: 5, revision: 3 });
  replies.push(refusal(409, 'conflict'));
  expect([await keeper.save(answers('S')), await keeper.save(answers('Si'))]).toEqual(['overtaken', 'overtaken']);
  expect(sent).toHaveLength(1);
  expect(marks.at(-1)).toEqual({ id: 5, revision: 0 });
});
