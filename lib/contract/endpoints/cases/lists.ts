import { z } from 'zod';
import { limits } from '../../../domain/limits';
import { hqRoles } from '../../../domain/roles';
import { type CardId, cardIds } from '../../../domain/status-groups';
import { data, instant, money, page } from '../../answers';
import { type EndpointTable, staff } from '../../endpoint';
import { dateRange, datesInOrder, flag, id, idList, line, paging, searchText } from '../../inputs';

const caseFilter = {
  search: searchText.optional(),
  /** `total_loans` is every group. */
  status_group: z.enum(cardIds, 'This must be one of the status groups').optional(),
  branch: idList.optional(),
  /** Matches the lead or the assignee. */
  assignee: id.optional(),
  ...dateRange,
  /** With the feature `desk`: only cases whose follow-up is due, or that have stalled. */
  attention: flag.optional(),
  /** These three come with the feature `queue`. A case is open unless it is cancelled or its fees are collected. */
  open: flag.optional(),
  unassigned: flag.optional(),
  /** A lender at which the case waits, or whose offer stands. Case and spacing do not matter. */
  bank: line(limits.lenderName).optional(),
};

/** With the feature `queue`, `waiting` puts the open cases first, by how long they have had their status. */
const order = z.enum(['newest', 'waiting'], 'This must be newest or waiting').optional();

const filterQuery = z.object(caseFilter).check(datesInOrder);

const listQuery = z.object({ ...caseFilter, ...paging }).check(datesInOrder);

const caseQuery = z.object({ ...caseFilter, order, ...paging }).check(datesInOrder);

export const caseRow = z.object({
  id: z.int(),
  customer_name: z.string().nullable(),
  /** A string, because an existing backend may know more statuses than we do. */
  status: z.string(),
  branch_name: z.string().nullable(),
  is_repeating: z.boolean(),
  /** Each is left out by a backend that does not tell it in a list. */
  lead_name: z.string().nullish(),
  assignee_id: z.int().nullish(),
  assignee_name: z.string().nullish(),
  /** The approved amount, or else the most that a lender has offered or been asked for. */
  amount: money.nullish(),
  /** Where the case waits or has an offer. Once an offer is accepted, that lender comes first. */
  lenders: z.array(z.string()).optional(),
  /** These three come with the feature `desk`. */
  status_since: instant.optional(),
  follow_up_on: z.iso.date().nullish(),
  follow_up_note: z.string().nullish(),
  /** Set once the customer's data has been erased. The case then takes no change. */
  erased_at: instant.optional(),
  created_at: instant.nullable(),
});

export type CaseRow = z.infer<typeof caseRow>;

/** The first page tells the `total` where that costs nothing. Otherwise `GET /loans/count` does. */
const casePage = page(caseRow).extend({ total: z.int().optional() });

const customerRow = z.object({
  /** The customer's latest case among those that match. */
  id: z.int(),
  customer_name: z.string().nullable(),
  customer_id_card_no: z.string().nullable(),
  customer_phone: z.string().nullable(),
  customer_home_address: z.string().nullable(),
  employment_company_name: z.string().nullable(),
  employment_position: z.string().nullable(),
});

export type CustomerRow = z.infer<typeof customerRow>;

const counts = Object.fromEntries(cardIds.map((card) => [card, z.int()])) as Record<CardId, z.ZodInt>;

const overview = z.object({ total_fee_collected: money, total_approved_loan_amount: money, ...counts });

export type Overview = z.infer<typeof overview>;

export const overviewQuery = z
  .object({ branch_id: idList.optional(), user_id: id.optional(), ...dateRange })
  .check(datesInOrder);

const workbook = { mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' };

export const caseListEndpoints = {
  'GET /loans': {
    summary: 'The cases that one may see, newest first unless `order` says otherwise',
    access: [...hqRoles, 'manager'],
    query: caseQuery,
    answer: casePage,
  },
  'GET /my-cases': {
    summary: 'The cases of which one is the lead or the assignee',
    access: staff,
    query: caseQuery,
    answer: casePage,
  },
  'GET /loans/count': {
    summary: 'How many of the cases that one may see match a filter',
    access: staff,
    feature: 'queue',
    isSlow: true,
    query: filterQuery,
    answer: data(z.object({ total: z.int() })),
  },
  'GET /loans/banks': {
    summary: 'The names that the filter `bank` can find',
    access: staff,
    feature: 'queue',
    answer: data(z.array(z.string())),
  },
  'GET /loans/export': {
    summary: 'Every row of /loans for a filter, in its order, as cases.xlsx',
    access: ['master'],
    feature: 'queue',
    query: z.object({ ...caseFilter, order }).check(datesInOrder),
    answer: workbook,
  },
  'GET /loans/overview': {
    summary: 'Totals, and a count for each card, of the cases that one may see',
    access: staff,
    query: overviewQuery,
    answer: data(overview),
  },
  'GET /customers': {
    summary: 'One row per IC, from the latest matching case',
    access: ['master'],
    query: listQuery,
    answer: page(customerRow),
  },
  'GET /loans/toExcel': {
    summary: 'Every row of /customers for a filter, as users.xlsx',
    access: ['master'],
    query: filterQuery,
    answer: workbook,
  },
} as const satisfies EndpointTable;
