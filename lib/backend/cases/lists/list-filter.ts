import type { Input } from '@/lib/contract/read-request';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { casesAt } from '../banks/open-submissions';
import { findLender, namesOf } from '../lenders/names';
import { type CaseFilter, filterFor } from './filter';
import { needsAttention } from './needs-attention';

export type ListQuery = Input<'GET /loans/count'>['query'];

async function casesAtLender(db: Db, typed: string) {
  const lender = await findLender(db, typed);
  return casesAt(db, lender ? await namesOf(db, lender.id) : []);
}

/** `filterFor`, with what only a list can be narrowed by. */
export async function listFilterFor(context: StaffContext, query: ListQuery, ownOnly = false): Promise<CaseFilter> {
  const { open, unassigned, bank, attention } = query;
  return {
    ...filterFor(context.caller, query, ownOnly),
    open,
    unassigned,
    atLender: bank ? await casesAtLender(context.db, bank) : undefined,
    also: attention ? (table) => needsAttention(context, table) : undefined,
  };
}
