import { Landmark } from 'lucide-react';
import { Menu, MenuLink } from '@/components/ui/menu';
import { caseDeskPath } from '@/lib/domain/routes';

export function DeskLink({ id }: { id: number }) {
  return (
    <Menu>
      <MenuLink href={caseDeskPath(id)} icon={Landmark}>
        Banks, fees and follow-up
      </MenuLink>
    </Menu>
  );
}
