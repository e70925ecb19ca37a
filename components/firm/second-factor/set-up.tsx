import { useState } from 'react';
import { api } from '@/lib/client/api';
import type { Enrolment } from '@/lib/contract/endpoints/firm/second-factor';
import { LinkApp } from './link-app';
import { ProofForm } from './proof-form';
import { RecoveryCodes } from './recovery-codes';

/** The password, then the app, then the recovery codes. */
export function SetUp({ replacing, onDone }: { replacing?: boolean; onDone: () => void }) {
  const [enrolment, setEnrolment] = useState<Enrolment>();
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  if (enrolment) return <LinkApp {...enrolment} onLinked={setCodes} />;
  return (
    <>
      <p className="text-muted text-sm">
        {replacing
          ? 'The old app and recovery codes work until the new app is confirmed.'
          : 'You need an authenticator app, such as Google Authenticator or Microsoft Authenticator.'}{' '}
        Your other devices will have to log in again.
      </p>
      <ProofForm
        withCode={replacing}
        action="Continue"
        submit={async (body) => setEnrolment((await api('POST /second-factor/start', { body })).data)}
      />
    </>
  );
}
