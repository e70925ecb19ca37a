import { sql } from 'kysely';
import type { CaseFilter, Condition } from '../../cases/lists/filter';
import { filterFor, matches } from '../../cases/lists/filter';
import type { Feature, Operation } from '../../platform/context';
import { stillWanted } from '../../platform/database/read-aside';
import { askerOf } from '../../platform/pool/turns';
import { presentAgents, selectAgents } from './agents';
import { presentBanks, selectBanks } from './banks';
import { presentFunnel, selectFunnel } from './funnel';
import { presentMonths, selectCasesByDay, selectFeesByDay } from './months';
import { presentSources, selectSources } from './sources';

const getReports: Operation<'GET /reports'> = async (context, { query }) => {
  const { db, readAside, caller } = context;
  const filter = filterFor(caller, { ...query, branch: query.branch_id, assignee: query.user_id });
  const { from, to, ...undated } = filter;
  const counted = (scope: CaseFilter): Condition => sql`${stillWanted(context, 'cases.id')} and ${matches(scope)}`;
  const paid = (scope: CaseFilter): Condition =>
    sql`${stillWanted(context, 'fee_payments.id')} and ${matches(scope, { table: 'fee_payments', position: sql.ref('cases.position') })}`;
  const [caseDays, feeDays, funnel, banks, agents, sources] = await readAside(
    askerOf(context),
    selectCasesByDay(db, counted(filter)),
    selectFeesByDay(db, paid(undated), from, to),
    selectFunnel(db, counted(filter)),
    selectBanks(db, counted(filter)),
    selectAgents(db, counted(filter), paid(filter)),
    selectSources(db, caller, query),
  );
  return {
    data: {
      months: presentMonths(caseDays, feeDays),
      funnel: presentFunnel(funnel),
      banks: presentBanks(banks),
      agents: presentAgents(agents),
      sources: presentSources(sources),
    },
  };
};

export const reports = {
  operations: { 'GET /reports': getReports },
} satisfies Feature;
