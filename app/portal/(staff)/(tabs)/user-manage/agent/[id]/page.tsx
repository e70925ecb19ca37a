import { AgentsScreen } from '@/components/desk/hand-over/agents-screen';
import { agentsQuery, teamFilters } from '@/components/firm/team/queries';
import { readCaseFilter } from '@/lib/domain/case-filter';
import { leaveIfRefused, preload, readSearchParams, type SearchParams, tryLoad } from '@/lib/gateway/load';

export const metadata = { title: 'Agents' };

interface Props {
  params: Promise<{ id: string }>;
  searchParams: SearchParams;
}

export default async function BranchAgentsPage({ params, searchParams }: Props) {
  const { id } = await params;
  const filter = readCaseFilter(await readSearchParams(searchParams), teamFilters);
  const [branch, agents] = await Promise.all([
    tryLoad('GET /branches/{id}', { params: { id } }),
    preload('GET /users', { query: agentsQuery(id, filter) }),
  ]);
  if (branch.error) {
    await leaveIfRefused(branch.error);
    throw branch.error;
  }
  return <AgentsScreen branch={branch.answer.data} preloaded={agents} />;
}
