'use client';

import {
  Building2,
  CalendarClock,
  FileUp,
  KeyRound,
  Landmark,
  ListChecks,
  MessageCircle,
  MonitorSmartphone,
  Percent,
  ReceiptText,
  ScrollText,
  ShieldCheck,
  ShieldUser,
  Signature,
} from 'lucide-react';
import { PushSwitch } from '@/components/cases/push/push-switch';
import { SignOutButton } from '@/components/firm/account/sign-out-button';
import { OwnPhone } from '@/components/firm/team/own-phone';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { cardClass } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { Menu, MenuLink } from '@/components/ui/menu';
import { Page, PageHeader } from '@/components/ui/page';
import { roleLabels } from '@/lib/domain/roles';
import { mayOpenPage, paths } from '@/lib/domain/routes';
import { BackupCard } from '../backup/backup-card';
import { ProtectionCard } from '../encryption/protection-card';

const FIRM_LINKS = [
  { label: 'Business and privacy notice', href: paths.business, icon: Building2, feature: 'business_settings' },
  { label: 'Service agreement', href: paths.agreement, icon: Signature, feature: 'signing' },
  { label: 'Billing', href: paths.billing, icon: ReceiptText, feature: 'billing' },
  { label: 'Commission rates', href: paths.commissionRates, icon: Percent, feature: 'commissions' },
  { label: 'Messages to applicants', href: paths.messages, icon: MessageCircle, feature: 'messages' },
  { label: 'Import your old book', href: paths.import, icon: FileUp, feature: 'import' },
  { label: 'Team login', href: paths.teamSecondFactor, icon: ShieldUser, feature: 'account_security' },
  { label: 'Access trail', href: paths.trail, icon: ScrollText, feature: 'access_trail' },
  { label: 'Retention', href: paths.retention, icon: CalendarClock, feature: 'erasure' },
  { label: 'Background work', href: paths.background, icon: ListChecks, feature: 'background_work' },
] as const;

/** Rows for Profile's own menu. */
function SecurityLinks() {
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

function FirmSettings() {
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

export function Profile() {
  const { me, role } = usePortal();
  const hasPhones = useFeature('user_phones');
  const hasLenders = useFeature('lenders');
  const canPush = useFeature('push');
  const seesBackups = useFeature('backups') && role === 'master';
  const seesProtection = useFeature('encryption') && role === 'master';
  return (
    <Page>
      <PageHeader title="Profile" description="Settings" />
      <div className={`${cardClass} p-4`}>
        <Facts>
          <Fact label="Name" verbatim>
            {me.name}
          </Fact>
          <Fact label="Email" verbatim>
            {me.email}
          </Fact>
          {hasPhones && <OwnPhone />}
          <Fact label="Branch" verbatim>
            {me.branch?.name}
          </Fact>
          <Fact label="Role">{roleLabels[role]}</Fact>
        </Facts>
      </div>
      <Menu>
        <MenuLink href={paths.changePassword} icon={KeyRound}>
          Update password
        </MenuLink>
        <SecurityLinks />
        {hasLenders && (
          <MenuLink href={paths.lenders} icon={Landmark}>
            Lenders
          </MenuLink>
        )}
      </Menu>
      {canPush && <PushSwitch />}
      <FirmSettings />
      {seesBackups && <BackupCard />}
      {seesProtection && <ProtectionCard />}
      <SignOutButton />
    </Page>
  );
}
