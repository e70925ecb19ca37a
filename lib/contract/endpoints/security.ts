import { z } from 'zod';
import { data, done, instant, page } from '../answers';
import { type EndpointTable, staff } from '../endpoint';
import { dateRange, datesInOrder, id, idParam, paging, searchText } from '../inputs';
import { secondFactorEndpoints } from './second-factor';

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
  address: z.string().nullable(),
  created_at: instant,
});

export type TrailEntry = z.infer<typeof trailEntry>;

const device = z.object({
  id: z.int(),
  /** "Chrome on Android". */
  name: z.string(),
  is_mobile: z.boolean(),
  /** From where it logged in. */
  address: z.string().nullable(),
  is_current: z.boolean(),
  created_at: instant,
  /** To the hour. */
  last_seen_at: instant,
});

export type Device = z.infer<typeof device>;

const own = { access: staff, feature: 'account_security' } as const;

export const securityEndpoints = {
  ...secondFactorEndpoints,
  'GET /devices': { ...own, summary: "One's own logins, this one first", answer: data(z.array(device)) },
  'DELETE /devices': { ...own, summary: 'End all of them but this one', answer: done },
  'DELETE /devices/{id}': { ...own, summary: 'End one of them', params: idParam, answer: done },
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
