import { z } from 'zod';
import { instant, page } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { dateRange, datesInOrder, id, paging, searchText } from '../../inputs';

const trailEntry = z.object({
  id: z.int(),
  action: z.string(),
  /** The action in words. */
  text: z.string(),
  detail: z.string().nullable(),
  /** Who did it. Null at the command line, and for a failed login. */
  user_id: z.int().nullable(),
  user_name: z.string().nullable(),
  /** The user to whose account it was done. */
  subject_id: z.int().nullable(),
  subject_name: z.string().nullable(),
  case_id: z.int().nullable(),
  /** As the case has it now: no longer theirs once the customer is erased. */
  customer_name: z.string().nullable(),
  /** The import that added its case has been undone. */
  is_case_removed: z.boolean().optional(),
  address: z.string().nullable(),
  created_at: instant,
});

export type TrailEntry = z.infer<typeof trailEntry>;

export const accessTrailEndpoints = {
  'GET /access-trail': {
    summary: "The access trail, newest first. `search` takes a customer's name, IC or phone, or a case's #id",
    access: ['master'],
    feature: 'access_trail',
    query: z
      .object({ user_id: id.optional(), search: searchText.optional(), ...dateRange, ...paging })
      .check(datesInOrder),
    answer: page(trailEntry),
  },
} as const satisfies EndpointTable;
