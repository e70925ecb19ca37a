'use client';

import { leaveFor } from '@/components/forms/save';
import { paths } from '@/lib/domain/routes';
import { Entrance } from '../account/entrance';
import { SignOutButton } from '../account/sign-out-button';
import { SetUp } from './set-up';

export function RequiredSetUp() {
  return (
    <Entrance title="Set up two-step login" description="Your firm requires it, to protect its customers' documents.">
      <SetUp onDone={() => leaveFor(paths.dashboard)} />
      <SignOutButton />
    </Entrance>
  );
}
