import { type Operation, toInstant } from '../../platform/context';
import { pageOf, sliceFor } from '../../platform/paging';
import { filterFor } from './filter';
import { findCases, findCustomers } from './find';
import { needsAttention } from './needs-attention';

function caseList(ownOnly: boolean): Operation<'GET /loans' | 'GET /my-cases'> {
  return async (context, { query }) => {
    const attention = query.attention ? needsAttention(context) : undefined;
    const found = await findCases(context, filterFor(context.caller, query, ownOnly), sliceFor(query), attention);
    return pageOf(
      context.request,
      query,
      found,
      ({ cursor, is_repeating, status_since, erased_at, created_at, ...row }) => ({
        ...row,
        is_repeating: is_repeating === 1,
        status_since: toInstant(status_since),
        erased_at: erased_at === null ? undefined : toInstant(erased_at),
        created_at: toInstant(created_at),
      }),
    );
  };
}

export const listCases: Operation<'GET /loans'> = caseList(false);

export const listMyCases: Operation<'GET /my-cases'> = caseList(true);

export const listCustomers: Operation<'GET /customers'> = async (context, { query }) => {
  const found = await findCustomers(context, filterFor(context.caller, query), sliceFor(query));
  return pageOf(context.request, query, found, ({ cursor, ...row }) => row);
};
