import { sql } from 'kysely';
import { isOvertaken, REMINDER_DAYS } from '@/lib/domain/applicant/requests';
import { documentLabels } from '@/lib/domain/application/labels';
import { businessDay } from '@/lib/domain/business-time';
import type { CalendarDate } from '@/lib/domain/calendar';
import { type DocumentType, documentTypes } from '@/lib/domain/documents';
import { messageEvents } from '../../applicant/messages/feature';
import { trackingEvents } from '../../applicant/tracking/events';
import { selectWaiting } from '../../applicant/tracking/requests';
import { ANSWER_IS_NEWS, selectUnchecked, typesSentIn } from '../../applicant/tracking/unchecked';
import { askedLast, type Condition, filterFor, isOpenCase, matches } from '../../cases/lists/filter';
import { findNewest } from '../../cases/lists/find';
import { casesThrough } from '../../cases/lists/indexes';
import { findOpenByWait } from '../../cases/lists/longest-waiting';
import { isOverdue } from '../../cases/lists/needs-attention';
import { type StaffContext, today } from '../../platform/context';
import { DAY } from '../../platform/durations';

export interface Todo {
  id: number;
  since: CalendarDate;
  note: string | null;
}

/** Gives the most pressing first, and may stop at `limit`. */
export type FindTodos = (context: StaffContext, limit: number) => Promise<Todo[]>;

const ownCases = ({ caller }: StaffContext) => filterFor(caller, {}, true);

const isKept: Condition = sql`cases.erased_at is null`;

const labelled = (types: DocumentType[]) => types.map((type) => documentLabels[type]).join(', ');

function perCase<Row extends { case_id: number }>(rows: Row[], todoOf: (rows: Row[]) => Omit<Todo, 'id'>): Todo[] {
  const ids = [...new Set(rows.map(({ case_id }) => case_id))];
  return ids.map((id) => ({ id, ...todoOf(rows.filter(({ case_id }) => case_id === id)) }));
}

async function sinceTheirStatus({ db, settings }: StaffContext, positions: number[]): Promise<Todo[]> {
  if (positions.length === 0) return [];
  const rows = await db
    .selectFrom('cases')
    .select(['id', 'position', 'status_since'])
    .where('position', 'in', positions)
    .execute();
  return rows
    .sort((a, b) => positions.indexOf(a.position) - positions.indexOf(b.position))
    .map(({ id, status_since }) => ({ id, since: businessDay(status_since, settings.timeZone), note: null }));
}

/** Those on the caller's cases, and those that they set on any other that they see. */
export const dueFollowUps: FindTodos = (context, limit) =>
  casesThrough(context, 'cases_by_follow_up')
    .select(['id', sql<CalendarDate>`follow_up_on`.as('since'), 'follow_up_note as note'])
    .where('follow_up_on', '<=', today(context))
    .where(askedLast(sql`${context.caller.id} in (follow_up_user_id, lead_id, assignee_id)`))
    .where(askedLast(matches(filterFor(context.caller, {}))))
    .orderBy('follow_up_on')
    .limit(limit)
    .execute();

export const uncheckedAnswers: FindTodos = async (context) => {
  const { db, now, settings } = context;
  const answered = db
    .selectFrom('document_requests')
    .select('case_id')
    .where('answered_at', '>', now() - ANSWER_IS_NEWS);
  const own = db
    .selectFrom('cases')
    .select('id')
    .where('id', 'in', answered)
    .where(askedLast(matches({ ...ownCases(context), open: true, also: () => isKept })));
  return perCase(await selectUnchecked(db, now()).where('sent.case_id', 'in', own).execute(), (sent) => ({
    since: businessDay(Math.min(...sent.map(({ created_at }) => created_at)), settings.timeZone),
    note: labelled(typesSentIn(sent)),
  }));
};

/** New to the caller: an application, or a case that has come to HQ and been given to them. The newest are first. */
export const newCases: FindTodos = async (context, limit) => {
  const applied = await findNewest(context, { ...ownCases(context), group: 'new' }, { offset: 0, limit }, isKept);
  const given = await context.db
    .selectFrom('cases')
    .select('position')
    .where((eb) => eb.and({ assignee_id: context.caller.id, status_group: 'submitted', erased_at: null }))
    .orderBy('position', 'desc')
    .limit(limit)
    .execute();
  const positions = [...applied, ...given.map(({ position }) => position)];
  return sinceTheirStatus(context, positions.sort((a, b) => b - a).slice(0, limit));
};

const CHASING = [trackingEvents.request, trackingEvents.turn_down, trackingEvents.answer, messageEvents.whatsapp];

/** The lead's, once the reminders have had no effect. A word to or from the applicant gives them another day. */
export const unansweredRequests: FindTodos = async ({ db, caller, now, settings }) => {
  const chased = db
    .selectFrom('case_events')
    .select('case_events.id')
    .where('case_events.case_id', '=', sql.ref<number>('cases.id'))
    .where('case_events.created_at', '>', now() - DAY)
    .where(
      'kind',
      'in',
      CHASING.map(({ kind }) => kind),
    );
  const waiting = await selectWaiting(db)
    .innerJoin('cases', 'cases.id', 'asked.case_id')
    .select(['status', 'status_since'])
    .where(askedLast(sql`lead_id = ${caller.id} and ${isOpenCase()} and ${isKept}`))
    .where(({ not, exists }) => not(exists(chased)))
    .orderBy('asked_at')
    .orderBy('asked.case_id')
    .execute();
  const overdue = waiting.filter(
    (row) => row.asked_at <= now() - Math.max(...REMINDER_DAYS) * DAY && !isOvertaken(row.asked_at, row),
  );
  return perCase(overdue, (requests) => ({
    since: businessDay(Math.min(...requests.map(({ asked_at }) => asked_at)), settings.timeZone),
    note: labelled(documentTypes.filter((type) => requests.some(({ document_type }) => document_type === type))),
  }));
};

export const stalledCases: FindTodos = async (context, limit) => {
  const also = (): Condition => sql`${isOverdue(context)} and ${isKept} and ${askedLast(sql`follow_up_on is null`)}`;
  return sinceTheirStatus(context, await findOpenByWait(context, { ...ownCases(context), also }, { offset: 0, limit }));
};
