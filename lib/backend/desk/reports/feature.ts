import { filterFor } from '../../cases/lists/filter';
import type { Feature, Operation } from '../../platform/context';
import { askerOf } from '../../platform/pool/turns';
import { presentAgents, selectAgents } from './agents';
import { presentBanks, selectBanks } from './banks';
import { presentFunnel, selectFunnel } from './funnel';
import { presentMonths, selectMonths } from './months';
import { presentSources, selectSources } from './sources';
import { tallyReports } from './tally';

const getReports: Operation<'GET /reports'> = async (context, { query }) => {
  const { db, readAside, caller } = context;
  const filter = filterFor(caller, { ...query, branch: query.branch_id, assignee: query.user_id });
  const [months, funnel, banks, agents, sources] = await readAside(
    askerOf(context),
    selectMonths(db, filter),
    selectFunnel(db, filter),
    selectBanks(db, filter),
    selectAgents(db, filter),
    selectSources(db, caller, query),
  );
  return {
    data: {
      months: presentMonths(months),
      funnel: presentFunnel(funnel),
      banks: presentBanks(banks),
      agents: presentAgents(agents),
      sources: presentSources(sources),
    },
  };
};

export const reports = {
  operations: { 'GET /reports': getReports },
  tally: tallyReports,
  impersonal: ['report_totals', 'bank_totals'],
} satisfies Feature;
