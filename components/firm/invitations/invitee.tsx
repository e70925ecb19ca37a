import { Tag } from '@/components/ui/tag';
import type { Invitation } from '@/lib/contract/endpoints/firm/invitations';
import { formatPhone } from '@/lib/domain/phone';
import { roleLabels } from '@/lib/domain/roles';

type InviteeProps = Pick<Invitation, 'name' | 'email' | 'phone' | 'role' | 'branch'>;

export function Invitee({ name, email, phone, role, branch }: InviteeProps) {
  return (
    <div>
      <div className="flex flex-wrap items-start justify-between gap-x-2 gap-y-1">
        <p translate="no" className="min-w-0 font-semibold">
          {name}
        </p>
        <Tag tone={role === 'agent' ? 'grey' : 'violet'}>
          {roleLabels[role]}, <span translate="no">{branch.name}</span>
        </Tag>
      </div>
      <div translate="no" className="text-muted text-sm tabular-nums">
        {email && <p>{email}</p>}
        {phone && <p>{formatPhone(phone)}</p>}
      </div>
    </div>
  );
}
