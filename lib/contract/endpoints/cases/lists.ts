import { z } from 'zod';
import { hqRoles } from '../../../domain/roles';
import { type CardId, cardIds } from '../../../domain/status-groups';
import { data, instant, money, page } from '../../answers';
import { type EndpointTable, staff } from '../../endpoint';
import { dateRange, datesInOrder, flag, id, idList, paging, searchText } from '../../inputs';

const caseFilter = {
  search: searchText.optional(),
  /** `total_loans` is every group. */
  status_group: z.enum(cardIds, 'This must be one of the status groups').optional(),
  branch: idList.optional(),
  /** Matches the lead or the assignee. */
  assignee: id.optional(),
  ...dateRange,
};

const listQuery = z.object({ ...caseFilter, ...paging }).check(datesInOrder);

const caseQuery = z
  .object({
    ...listQuery.shape,
    /** With the feature `desk`: only cases whose follow-up is due, or that have stalled. */
    attention: flag.optional(),
  })
  .check(datesInOrder);

export const caseRow = z.object({
  id: z.int(),
  customer_name: z.string().nullable(),
  /** A string, because an existing backend may know more statuses than we do. */
  status: z.string(),
  branch_name: z.string().nullable(),
  is_repeating: z.boolean(),
  /** These two come with the feature `desk`. */
  status_since: instant.optional(),
  follow_up_on: z.iso.date().nullish(),
  /** Set once the customer's data has been erased. The case then takes no change. */
  erased_at: instant.optional(),
  created_at: instant.nullable(),
});

export type CaseRow = z.infer<typeof caseRow>;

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

export const caseListEndpoints = {
  'GET /loans': {
    summary: 'The cases that one may see, newest first',
    access: [...hqRoles, 'manager'],
    query: caseQuery,
    answer: page(caseRow),
  },
  'GET /my-cases': {
    summary: 'The cases of which one is the lead or the assignee',
    access: staff,
    query: caseQuery,
    answer: page(caseRow),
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
    query: z.object(caseFilter).check(datesInOrder),
    answer: { mediaType: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet' },
  },
} as const satisfies EndpointTable;
