import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { businessDay } from '@/lib/domain/business-time';
import type { Status } from '@/lib/domain/statuses';
import { applicationMaker, photo, UPLOAD_PATH, uploadForm } from '../applications';
import { type Client, cookieFrom, send } from '../client';
import type { Line } from './line';

const STATUSES: Status[] = ['submitted', 'pending_for_documents', 'documents_submitted'];
/** Every so many cases has a document that is too large to wait in memory. */
const LARGE_EVERY = 10;
const LARGE_BYTES = 1_500_000;

/** What the portal has acknowledged of one case, oldest first. */
export interface WrittenCase {
  id: number;
  name: string;
  documents: { url: string; sha256: string }[];
  moves: { status: string; comment: string }[];
  notes: string[];
  payments: { amount: string; reference: string }[];
}

export const sha256Of = (content: Uint8Array) => createHash('sha256').update(content).digest('hex');

/** Gives a function that applies with two documents, and then works on that case as the master. */
export async function caseWriter({ write }: Line, master: Client) {
  const application = await applicationMaker(master);
  const picture = await photo(400, 300);
  const stranger = { url: master.url, headers: {} };
  // The first upload gives a phone the cookie by which it is known.
  const phone = { url: master.url, headers: cookieFrom(await send(stranger, UPLOAD_PATH, uploadForm(picture))) };

  async function upload(ownBytes: number) {
    const content = Buffer.concat([picture, randomBytes(ownBytes)]);
    const { url } = await write<{ url: string }>(phone, UPLOAD_PATH, uploadForm(content));
    return { url, sha256: sha256Of(content) };
  }

  return async (turn: number): Promise<WrittenCase> => {
    const documents = [await upload(16), await upload(turn % LARGE_EVERY === 0 ? LARGE_BYTES : 16)];
    const name = randomUUID();
    const urls = documents.map(({ url }) => url);
    const body = { ...application(turn, urls), customer_name: name };
    const { id } = (await write<{ data: { id: number } }>(phone, '/api/loans', body)).data;

    const written: WrittenCase = { id, name, documents, moves: [], notes: [], payments: [] };
    for (const [step, status] of STATUSES.entries()) {
      const move = { status, comment: randomUUID() };
      const note = randomUUID();
      const payment = { amount: `${100 + step}.${10 + (turn % 90)}`, reference: randomUUID() };
      const paid_on = businessDay(Date.now(), 'Asia/Kuala_Lumpur');
      await write(master, `/api/loans/${id}/update-status`, move, 'PATCH');
      await write(master, `/api/loans/${id}/notes`, { content: note });
      await write(master, `/api/loans/${id}/payments`, { ...payment, paid_on });
      written.moves.push(move);
      written.notes.push(note);
      written.payments.push(payment);
    }
    return written;
  };
}
