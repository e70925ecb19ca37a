'use client';

import { KeyRound } from 'lucide-react';
import { BackupCard } from '@/components/backup/backup-card';
import { PushSwitch } from '@/components/push/push-switch';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { cardClass } from '@/components/ui/card';
import { Fact, Facts } from '@/components/ui/facts';
import { Menu, MenuLink } from '@/components/ui/menu';
import { Page, PageHeader } from '@/components/ui/page';
import { roleLabels } from '@/lib/domain/roles';
import { paths } from '@/lib/domain/routes';
import { FirmSettings, SecurityLinks } from './settings-links';
import { SignOutButton } from './sign-out-button';

export function Profile() {
  const { me, role } = usePortal();
  const canPush = useFeature('push');
  const seesBackups = useFeature('backups') && role === 'master';
  return (
    <Page>
      <PageHeader title="Profile" description="Settings" />
      <div className={`${cardClass} p-4`}>
        <Facts>
          <Fact label="Name">{me.name}</Fact>
          <Fact label="Email">{me.email}</Fact>
          <Fact label="Branch">{me.branch?.name}</Fact>
          <Fact label="Role">{roleLabels[role]}</Fact>
        </Facts>
      </div>
      <Menu>
        <MenuLink href={paths.changePassword} icon={KeyRound}>
          Update password
        </MenuLink>
        <SecurityLinks />
      </Menu>
      {canPush && <PushSwitch />}
      <FirmSettings />
      {seesBackups && <BackupCard />}
      <SignOutButton />
    </Page>
  );
}
