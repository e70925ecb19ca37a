import { rowClass } from '@/components/ui/infinite-list';
import { Tag } from '@/components/ui/tag';
import type { User } from '@/lib/contract/endpoints/firm/team';
import { roleLabels } from '@/lib/domain/roles';

export function AgentRow({ user, onOpen }: { user: User; onOpen: () => void }) {
  const inactive = user.status === 'inactive';
  return (
    <button type="button" aria-haspopup="dialog" onClick={onOpen} className={rowClass}>
      <span className="flex flex-wrap items-center justify-between gap-x-2 gap-y-1">
        <span className="min-w-0">
          <span className={inactive ? 'block font-semibold text-muted' : 'block font-semibold'}>
            {user.name}
            {inactive && <span className="font-medium text-red text-sm"> (Deactivated)</span>}
          </span>
          <span className="block text-muted text-sm">{user.email}</span>
        </span>
        {user.role && user.role !== 'agent' && <Tag tone="violet">{roleLabels[user.role]}</Tag>}
      </span>
    </button>
  );
}
