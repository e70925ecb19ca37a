import { Building2, CalendarClock, MonitorSmartphone, ScrollText, ShieldCheck, ShieldUser } from 'lucide-react';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { Menu, MenuLink } from '@/components/ui/menu';
import { mayOpenPage, paths } from '@/lib/domain/routes';

const FIRM_LINKS = [
  { label: 'Business and privacy notice', href: paths.business, icon: Building2, feature: 'business_settings' },
  { label: 'Team login', href: paths.teamSecondFactor, icon: ShieldUser, feature: 'account_security' },
  { label: 'Access trail', href: paths.trail, icon: ScrollText, feature: 'access_trail' },
  { label: 'Retention', href: paths.retention, icon: CalendarClock, feature: 'erasure' },
] as const;

/** Rows for Profile's own menu. */
export function SecurityLinks() {
  if (!useFeature('account_security')) return null;
  return (
    <>
      <MenuLink href={paths.secondFactor} icon={ShieldCheck}>
        Two-step login
      </MenuLink>
      <MenuLink href={paths.devices} icon={MonitorSmartphone}>
        Devices
      </MenuLink>
    </>
  );
}

export function FirmSettings() {
  const { role, features } = usePortal();
  const links = FIRM_LINKS.filter(({ href, feature }) => mayOpenPage(role, href) && features.includes(feature));
  if (links.length === 0) return null;
  return (
    <>
      <h2 className="mt-2 font-bold">Your firm</h2>
      <Menu>
        {links.map(({ label, href, icon }) => (
          <MenuLink key={href} href={href} icon={icon}>
            {label}
          </MenuLink>
        ))}
      </Menu>
    </>
  );
}
