import { z } from 'zod';
import type { CaseRow } from '@/lib/contract/endpoints/cases/lists';
import type { Context, Operation } from '../context';
import { fetchExport } from '../documents/downloads';
import { askCountedPage, askPage } from '../paging';
import { readInstant } from '../shapes/times';
import { flag, ifReadable, integer, maybe, money, related, text } from '../shapes/values';

export const caseRow = z.object({
  id: integer,
  customer_name: maybe(text),
  status: maybe(text),
  branch_name: ifReadable(text),
  branch: related,
  is_repeating: flag,
  created_at: ifReadable(text),
  user: related,
  assignee: related,
});

/** What a list may tell beyond that. An assignee who is left out is unknown, and one who is null is nobody. */
const listedCase = caseRow.extend({
  assignee_id: integer.nullish().catch(undefined),
  approved_loan_amount: ifReadable(money),
});

export function presentRow({ options }: Context, row: z.output<typeof caseRow>): CaseRow {
  return {
    id: row.id,
    customer_name: row.customer_name,
    status: row.status ?? 'unknown',
    branch_name: row.branch_name ?? row.branch?.name ?? null,
    is_repeating: row.is_repeating,
    created_at: readInstant(row.created_at, options.timeZone),
  };
}

function presentListed(context: Context, row: z.output<typeof listedCase>): CaseRow {
  return {
    ...presentRow(context, row),
    lead_name: row.user?.name ?? undefined,
    assignee_id: row.assignee?.id ?? row.assignee_id,
    assignee_name: row.assignee?.name ?? undefined,
    amount: Number(row.approved_loan_amount) > 0 ? row.approved_loan_amount : undefined,
  };
}

/** The dashboard's total is no filter of the backend's. */
function filterOf<Query extends { status_group?: string }>(query: Query): Query {
  return query.status_group === 'total_loans' ? { ...query, status_group: undefined } : query;
}

export const listCases: Operation<'GET /loans' | 'GET /my-cases'> = (context, { query }) =>
  askCountedPage(context, context.key, filterOf(query), listedCase, (row) => presentListed(context, row));

const customerRow = z.object({
  id: integer,
  customer_name: ifReadable(text),
  customer_id_card_no: ifReadable(text),
  customer_phone: ifReadable(text),
  customer_home_address: ifReadable(text),
  employment_company_name: ifReadable(text),
  employment_position: ifReadable(text),
});

/** Only within a page can repeats of one IC be left out. */
export const listCustomers: Operation<'GET /customers'> = async (context, { query }) => {
  const page = await askPage(context, 'GET /loans', filterOf(query), customerRow, (row) => row);
  const ics = page.data.map((row) => row.customer_id_card_no?.replace(/\D/g, ''));
  return { ...page, data: page.data.filter((_, index) => !ics[index] || ics.indexOf(ics[index]) === index) };
};

export const exportCustomers: Operation<'GET /loans/toExcel'> = (context, { query }) =>
  fetchExport(context, { query: filterOf(query) }, 'users.xlsx');
