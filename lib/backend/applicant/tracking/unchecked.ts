import { documentTypes } from '@/lib/domain/documents';
import { asUser } from '../../cases/core/change/actor';
import { changeCase } from '../../cases/core/change/change-case';
import { unpackChanges } from '../../cases/core/changes';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { DAY } from '../../platform/durations';
import { trackingEvents } from './events';

/** An answer that is older than this is no longer news. */
export const ANSWER_IS_NEWS = 30 * DAY;

/** All that the applicant sends is one part of a case. */
export const answerNews = { answers: 'The applicant has sent more meanwhile' };

const { answer, answer_continued, answer_checked, request, turn_down } = trackingEvents;

/** Each of these shows that someone has looked at the case since. */
const DEALT_WITH = ['status', answer_checked.kind, request.kind, turn_down.kind];

/** The log entries of the applicants' files that nobody has dealt with, oldest first. */
export function selectUnchecked(db: Db, now: number) {
  return db
    .selectFrom('case_events as sent')
    .select(['sent.case_id', 'sent.changes', 'sent.created_at'])
    .where('sent.kind', 'in', [answer.kind, answer_continued.kind])
    .where('sent.created_at', '>', now - ANSWER_IS_NEWS)
    .where(({ not, exists, selectFrom }) =>
      not(
        exists(
          selectFrom('case_events as later')
            .select('later.id')
            .whereRef('later.case_id', '=', 'sent.case_id')
            .whereRef('later.id', '>', 'sent.id')
            .where('later.kind', 'in', DEALT_WITH),
        ),
      ),
    )
    .orderBy('sent.created_at');
}

export const typesSentIn = (entries: { changes: string | null }[]) =>
  documentTypes.filter((type) => entries.some(({ changes }) => unpackChanges(changes).details?.types === type));

export async function uncheckedTypes(db: Db, caseId: number, now: number) {
  return typesSentIn(await selectUnchecked(db, now).where('sent.case_id', '=', caseId).execute());
}

export const checkAnswers: Operation<'POST /loans/{id}/answers/checked'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version }, async (change) => {
    const types = await uncheckedTypes(change.tx, id, context.now());
    if (types.length === 0) return;
    change.reliesOn(answerNews);
    change.log(answer_checked, { details: { types: types.join() } });
  });
