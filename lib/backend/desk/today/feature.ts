import type { NotNull } from 'kysely';
import type { TodoList } from '@/lib/contract/endpoints/desk/today';
import { type Feature, type Operation, type StaffContext, today } from '../../platform/context';
import { overdueInvoices, waitingSlips } from './bills';
import { dueFollowUps, type FindTodos, newCases, stalledCases, unansweredRequests, uncheckedAnswers } from './todos';

const MOST_LISTED = 50;

async function dueCallbacks(context: StaffContext) {
  const due = await context.db
    .selectFrom('prospects')
    .select(['id', 'name', 'callback_on as since', 'note'])
    .where('lead_id', '=', context.caller.id)
    .where('callback_on', '<=', today(context))
    .where('state', '=', 'open')
    .orderBy('callback_on')
    .orderBy('id')
    .limit(MOST_LISTED + 1)
    .$narrowType<{ name: NotNull; since: NotNull }>()
    .execute();
  return { prospects: due.slice(0, MOST_LISTED), has_more: due.length > MOST_LISTED };
}

const getToday: Operation<'GET /today'> = async (context) => {
  const listed = new Set<number>();

  async function listOf(find: FindTodos): Promise<TodoList> {
    const found = (await find(context, listed.size + MOST_LISTED + 1)).filter(({ id }) => !listed.has(id));
    const todos = found.slice(0, MOST_LISTED);
    const ids = todos.map(({ id }) => id);
    if (ids.length === 0) return { cases: [], has_more: false };
    for (const id of ids) listed.add(id);
    const cases = await context.db
      .selectFrom('cases')
      .select(['id', 'customer_name', 'status'])
      .where('id', 'in', ids)
      .execute();
    return {
      cases: todos.flatMap((todo) => cases.filter(({ id }) => id === todo.id).map((row) => ({ ...row, ...todo }))),
      has_more: found.length > todos.length,
    };
  }

  const follow_ups = await listOf(dueFollowUps);
  const bills = { slips: await listOf(waitingSlips), overdue: await listOf(overdueInvoices) };
  return {
    bills,
    data: {
      follow_ups,
      answers: await listOf(uncheckedAnswers),
      unanswered: await listOf(unansweredRequests),
      new_cases: await listOf(newCases),
      stalled: await listOf(stalledCases),
    },
    callbacks: await dueCallbacks(context),
  };
};

export const todayList = {
  operations: { 'GET /today': getToday },
} satisfies Feature;
