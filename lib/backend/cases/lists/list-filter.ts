import type { Input } from '@/lib/contract/read-request';
import { foldForSearch } from '@/lib/domain/text';
import type { StaffContext } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { casesAt, lenderNames } from '../banks/lenders';
import { type CaseFilter, filterFor } from './filter';
import { needsAttention } from './needs-attention';

export type ListQuery = Input<'GET /loans/count'>['query'];

async function casesAtLender(db: Db, typed: string) {
  const spellings = (await lenderNames(db)).filter((name) => foldForSearch(name) === foldForSearch(typed));
  return casesAt(db, spellings);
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
