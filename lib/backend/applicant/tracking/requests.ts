import { type ExpressionBuilder, sql } from 'kysely';
import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import { isFulfilled, withoutIc } from '@/lib/domain/applicant/requests';
import { isOpen } from '@/lib/domain/pipeline';
import { openCase } from '../../cases/core/access';
import type { StoredCase } from '../../cases/core/tables';
import { type Operation, toInstant } from '../../platform/context';
import type { Db, Tables } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import { uncheckedTypes } from './unchecked';

/** An answered request still takes files for a while: the back of the card, or next month's slip. */
const OPEN_AFTER_ANSWER = 3 * DAY;

type Subject = Pick<StoredCase, 'id' | 'status' | 'customer_id_card_no'>;

/** A request is its first row and those that joined it, which are answered and withdrawn together. */
export const rowsOfRequest = (id: number) => (eb: ExpressionBuilder<Tables, 'document_requests'>) =>
  eb('id', '=', id).or('part_of', '=', id);

/** The request that a row of this case belongs to, because a page may hold the id of one that has joined another. */
export async function requestIdOf(db: Db, caseId: number, rowId: number): Promise<number> {
  const row = await db
    .selectFrom('document_requests')
    .select('part_of')
    .where((eb) => eb.and({ id: rowId, case_id: caseId }))
    .executeTakeFirst();
  return row?.part_of ?? rowId;
}

/** Also those that have ended, oldest first. */
export async function allRequests(db: Db, subject: Subject): Promise<DocumentRequest[]> {
  const rows = await db
    .selectFrom('document_requests')
    .selectAll()
    .where('case_id', '=', subject.id)
    .orderBy('id')
    .execute();
  if (rows.length === 0) return [];
  const files = await db
    .selectFrom('files')
    .select('request_id')
    .where('case_id', '=', subject.id)
    .where('turned_down_at', 'is', null)
    .execute();

  function present({ id, document_type, answered_at, created_at }: (typeof rows)[number]): DocumentRequest {
    const parts = rows.filter((row) => (row.part_of ?? row.id) === id);
    const notes = parts.flatMap(({ note, file_name }) =>
      note ? { text: note, file_name: file_name && withoutIc(file_name, subject.customer_id_card_no) } : [],
    );
    return {
      id,
      type: document_type,
      note: [...new Set(notes.map(({ text }) => text))].join('\n') || null,
      notes,
      again: parts.some((part) => part.file_id !== null),
      received: files.filter((file) => file.request_id === id).length,
      expected: Math.max(1, parts.filter((part) => part.files_wanted > 0).length),
      answered_at: answered_at === null ? null : toInstant(answered_at),
      created_at: toInstant(created_at),
    };
  }

  return rows.filter((row) => row.part_of === null).map(present);
}

/** One that lacks some of several files waits for them however long it takes. */
export const isWaiting = (request: DocumentRequest) =>
  request.answered_at === null || (request.expected > 1 && !isFulfilled(request));

/** `isWaiting` for many cases at once: each request's first row, as `asked`, with when it was last added to. */
export function selectWaiting(db: Db) {
  const parts = sql`document_requests as part where part.case_id = asked.case_id and coalesce(part.part_of, part.id) = asked.id`;
  const expected = sql`(select count(*) from ${parts} and part.files_wanted > 0)`;
  const received = sql`(select count(*) from files
    where files.case_id = asked.case_id and files.request_id = asked.id and files.turned_down_at is null)`;
  const joined = sql`(select part_of from document_requests where part_of is not null)`;
  return db
    .selectFrom('document_requests as asked')
    .select([
      'asked.case_id',
      'asked.document_type',
      sql<number>`(select max(part.created_at) from ${parts})`.as('asked_at'),
    ])
    .where('asked.part_of', 'is', null)
    .where(
      sql<boolean>`(asked.answered_at is null or (asked.id in ${joined} and ${expected} > 1 and ${received} < ${expected}))`,
    );
}

/** Those for which the applicant can send a file now, oldest first. */
export async function openRequests(db: Db, subject: Subject, now: number): Promise<DocumentRequest[]> {
  if (!isOpen(subject.status)) return [];
  // An answer that was turned down or removed is nothing to thank the applicant for.
  const wasJustAnswered = ({ answered_at, received }: DocumentRequest) =>
    received > 0 && answered_at !== null && Date.parse(answered_at) > now - OPEN_AFTER_ANSWER;
  return (await allRequests(db, subject)).filter((request) => isWaiting(request) || wasJustAnswered(request));
}

/** What is shown: one for each type of document, the one that waits or else the newest. */
export async function currentRequests(db: Db, subject: Subject, now: number): Promise<DocumentRequest[]> {
  const open = await openRequests(db, subject, now);
  return open.filter((request) => {
    const ofType = open.filter(({ type }) => type === request.type);
    return request === (ofType.find(isWaiting) ?? ofType.at(-1));
  });
}

export const listRequests: Operation<'GET /loans/{id}/requests'> = async ({ db, caller, now }, { params }) => {
  const { stored } = await openCase(db, caller, params.id);
  const unchecked = isOpen(stored.status) ? await uncheckedTypes(db, stored.id, now()) : [];
  return { data: await currentRequests(db, stored, now()), unchecked };
};
