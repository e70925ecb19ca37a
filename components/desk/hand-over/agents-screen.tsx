'use client';

import { BranchAgents, type BranchAgentsProps } from '@/components/firm/team/branch-agents';
import { useFeature } from '@/components/shell/portal-context';
import { SuccessorField } from './successor-field';

/** A branch's agents, where deactivating one can hand their work over. */
export function AgentsScreen(props: Omit<BranchAgentsProps, 'LeaverField'>) {
  return <BranchAgents {...props} LeaverField={useFeature('hand_over') ? SuccessorField : undefined} />;
}
