import { filterFor } from '../case-lists/filter';
import type { Operation } from '../platform/context';
import { presentAgents, selectAgents } from './agents';
import { presentBanks, selectBanks } from './banks';
import { presentFunnel, selectFunnel } from './funnel';
import { presentMonths, selectCasesByDay, selectFeesByDay } from './months';

const getReports: Operation<'GET /reports'> = async ({ db, readAside, caller }, { query }) => {
  const filter = filterFor(caller, { ...query, branch: query.branch_id, assignee: query.user_id });
  const [caseDays, feeDays, funnel, banks, agents] = await readAside(
    selectCasesByDay(db, filter),
    selectFeesByDay(db, filter),
    selectFunnel(db, filter),
    selectBanks(db, filter),
    selectAgents(db, filter),
  );
  return {
    data: {
      months: presentMonths(caseDays, feeDays),
      funnel: presentFunnel(funnel),
      banks: presentBanks(banks),
      agents: presentAgents(agents),
    },
  };
};

export const reportOperations = { 'GET /reports': getReports };
