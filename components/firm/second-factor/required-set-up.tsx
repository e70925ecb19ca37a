'use client';

import { paths } from '@/lib/domain/routes';
import { enterPortal } from '../account/enter-portal';
import { Entrance } from '../account/entrance';
import { SignOutButton } from '../account/sign-out-button';
import { SetUp } from './set-up';

export function RequiredSetUp() {
  return (
    <Entrance title="Set up two-step login" description="Your firm requires it, to protect its customers' documents.">
      <SetUp onDone={() => enterPortal(paths.dashboard)} />
      <SignOutButton />
    </Entrance>
  );
}
