import { begun, importOf, partOf, uploaded } from './in-browser';

let books = 0;

/** A new customer, and a row that is skipped. */
const newBook = () => Buffer.from(`Name,IC\nAida,790909-09-${1000 + books++}\nBala,unknown\n`);

const ready = async (firm) => ({ params: (await uploaded(firm, newBook())).params });

async function running(firm) {
  const call = await ready(firm);
  await firm.master.call('POST /imports/{id}/confirm', call);
  return call;
}

const allowed = ['master'];
const version = async (firm, { params }) => (await importOf(firm, params.id).read()).version;
const otherChoice = (firm, { params }) => importOf(firm, params.id).choose({ takes_prospects: false });

export const samples = {
  'GET /imports': { allowed },
  'POST /imports': { allowed, request: () => ({ body: { name: 'book.csv', size: 100 } }) },
  'POST /imports/{id}/parts': {
    allowed,
    async request(firm) {
      const bytes = newBook();
      return { params: (await begun(firm, bytes.length)).params, body: partOf(bytes, 1) };
    },
  },
  'GET /imports/{id}': { allowed, request: ready },
  'PATCH /imports/{id}': {
    allowed,
    request: async (firm) => ({ ...(await ready(firm)), body: { month_first: true } }),
    rival: otherChoice,
    version,
  },
  'POST /imports/{id}/confirm': { allowed, request: ready, rival: otherChoice, version },
  'POST /imports/{id}/stop': { allowed, request: running, rival: ({ portal }) => portal.backend.runDueTasks() },
  'DELETE /imports/{id}': { allowed, request: ready, rival: (firm, { params }) => importOf(firm, params.id).confirm() },
  'POST /imports/{id}/undo': {
    allowed,
    async request(firm) {
      const book = await uploaded(firm, newBook());
      await book.confirm();
      return { params: book.params };
    },
    rival: (firm, { params }) => importOf(firm, params.id).undo(),
  },
  'GET /imports/{id}/skipped': { allowed, request: ready },
};
