import { z } from 'zod';
import { data, day } from '../../answers';
import { type EndpointTable, staff } from '../../endpoint';

const todoList = z.object({
  cases: z.array(
    z.object({
      id: z.int(),
      customer_name: z.string().nullable(),
      status: z.string(),
      /** The day from which it has been waiting for the caller. */
      since: day,
      /** The follow-up's note, or the documents that were sent or asked for. */
      note: z.string().nullable(),
    }),
  ),
  /** There are more than the 50 that are listed. */
  has_more: z.boolean(),
});

export type TodoList = z.infer<typeof todoList>;

/** A case stands in the first of these lists that it belongs in. */
const today = z.object({
  follow_ups: todoList,
  answers: todoList,
  unanswered: todoList,
  new_cases: todoList,
  stalled: todoList,
});

export type Today = z.infer<typeof today>;

/** The caller's open prospects whose day has come. They are no cases, and so stand apart. */
const callbacks = z.object({
  prospects: z.array(z.object({ id: z.int(), name: z.string(), since: day, note: z.string().nullable() })),
  has_more: z.boolean(),
});

export type Callbacks = z.infer<typeof callbacks>;

/** With the feature `billing`. For HQ these cover every case. */
const bills = z.object({ slips: todoList, overdue: todoList });

export type Bills = z.infer<typeof bills>;

export const todayEndpoints = {
  'GET /today': {
    summary:
      "What waits for the caller: due follow-ups and callbacks, payment slips, overdue invoices, applicants' answers, unanswered requests, new cases, stalled cases",
    access: staff,
    feature: 'today',
    answer: data(today).extend({ callbacks: callbacks.optional(), bills: bills.optional() }),
  },
} as const satisfies EndpointTable;
