'use client';

import { enterPortal } from '@/components/account/enter-portal';
import { Entrance } from '@/components/account/entrance';
import { SignOutButton } from '@/components/account/sign-out-button';
import { paths } from '@/lib/domain/routes';
import { SetUp } from './set-up';

export function RequiredSetUp() {
  return (
    <Entrance title="Set up two-step login" description="Your firm requires it, to protect its customers' documents.">
      <SetUp onDone={() => enterPortal(paths.dashboard)} />
      <SignOutButton />
    </Entrance>
  );
}
