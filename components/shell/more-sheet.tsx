import { SignOutButton } from '@/components/account/sign-out-button';
import { Menu, MenuLink } from '@/components/ui/menu';
import { Sheet } from '@/components/ui/sheet';
import { paths } from '@/lib/domain/routes';
import type { Tab } from './tabs';
import { UnreadBadge } from './unread-badge';

interface MoreSheetProps {
  tabs: Tab[];
  path: string;
  unreadCount: number;
  onClose: () => void;
}

export function MoreSheet({ tabs, path, unreadCount, onClose }: MoreSheetProps) {
  return (
    <Sheet title="More" onClose={onClose}>
      <Menu>
        {tabs.map(({ label, href, icon }) => (
          <MenuLink
            key={href}
            href={href}
            icon={icon}
            replace
            onNavigate={(navigation) => {
              if (href !== path) return;
              navigation.preventDefault();
              onClose();
            }}
          >
            {label}
            {href === paths.notifications && <UnreadBadge count={unreadCount} />}
          </MenuLink>
        ))}
      </Menu>
      <SignOutButton />
    </Sheet>
  );
}
