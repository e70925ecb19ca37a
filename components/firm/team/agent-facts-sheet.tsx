import { Banner } from '@/components/ui/banner';
import { cardClass } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { Sheet } from '@/components/ui/sheet';
import type { User } from '@/lib/contract/endpoints/firm/team';
import { formatPhone } from '@/lib/domain/phone';
import { roleLabels } from '@/lib/domain/roles';

const STATUS_LABELS = { active: 'Active', inactive: 'Deactivated' };

/** For a user whom the viewer may not edit. */
export function AgentFactsSheet({ user, onClose }: { user: User; onClose: () => void }) {
  return (
    <Sheet title="Agent details" onClose={onClose}>
      <div className={`${cardClass} p-4`}>
        <Facts>
          <Fact label="Name" verbatim>
            {user.name}
          </Fact>
          <Fact label="Email" verbatim>
            {user.email}
          </Fact>
          {user.phone && (
            <Fact label="Phone" verbatim>
              {formatPhone(user.phone)}
            </Fact>
          )}
          <Fact label="Role">{user.role && roleLabels[user.role]}</Fact>
          <Fact label="Status">{user.status && STATUS_LABELS[user.status]}</Fact>
        </Facts>
      </div>
      <Banner tone="blue">You can edit the agents of your own branch only.</Banner>
    </Sheet>
  );
}
