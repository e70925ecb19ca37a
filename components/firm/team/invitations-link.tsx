import { MailPlus } from 'lucide-react';
import { useFeature } from '@/components/shell/portal-context';
import { Menu, MenuLink } from '@/components/ui/menu';
import { paths } from '@/lib/domain/routes';

export function InvitationsLink({ branchId }: { branchId?: number }) {
  if (!useFeature('invitations')) return null;
  return (
    <Menu>
      <MenuLink href={branchId ? `${paths.invitations}?branch=${branchId}` : paths.invitations} icon={MailPlus}>
        Invite by link
      </MenuLink>
    </Menu>
  );
}
