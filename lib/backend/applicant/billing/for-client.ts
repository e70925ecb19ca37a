import type { StoredCase } from '../../cases/core/tables';
import { readSettings } from '../../firm/business/settings';
import { type Operation, today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { caseBehindIc } from '../tracking/passes';
import { booksOf, documentsOf } from './books';
import { clientsDueDay, waitingSlip } from './mails';
import { documentResponse } from './paper';
import { showDocument, showDue, showSlip } from './present';
import { accountIn } from './settings';
import { slipsOf } from './slips';
import type { StoredDocument } from './tables';

/** What a lender is billed is between the firm and the lender. */
const isClients = ({ payer }: StoredDocument) => payer === 'client';

export async function billPapers(db: Db, { id }: StoredCase) {
  if (!(await documentsOf(db, id)).some(isClients)) return {};
  if (!(await clientsDueDay(db, id))) return { bill: 'settled' as const };
  return { bill: (await waitingSlip(db, id)) ? ('checking' as const) : ('due' as const) };
}

export const showBill: Operation<'GET /tracking/{token}/bill'> = async (context, call) => {
  const { db, now } = context;
  const stored = await caseBehindIc(db, call, now());
  const books = await booksOf(db, stored);
  const dueOn = await clientsDueDay(db, stored.id);
  return {
    data: {
      due: dueOn ? showDue(books) : null,
      is_overdue: dueOn !== undefined && dueOn < today(context),
      account: accountIn(await readSettings(db)),
      documents: books.documents.filter(isClients).map((document) => showDocument(books, document)),
      slips: (await slipsOf(db, stored.id)).map(showSlip),
    },
  };
};

export const downloadOwnDocument: Operation<'GET /tracking/{token}/bill/{document}'> = async (context, call) => {
  const { id } = await caseBehindIc(context.db, call, context.now());
  return documentResponse(context, (await documentsOf(context.db, id)).filter(isClients), call.params.document);
};
