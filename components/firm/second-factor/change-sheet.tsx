import { useState } from 'react';
import { FormSheet } from '@/components/forms/form-sheet';
import { api } from '@/lib/client/api';
import { type Proof, ProofForm } from './proof-form';
import { RecoveryCodes } from './recovery-codes';
import { SetUp } from './set-up';

const TITLES = {
  set_up: 'Set up two-step login',
  replace: 'Move to a new phone',
  renew: 'New recovery codes',
  turn_off: 'Turn off two-step login',
};

export type Change = keyof typeof TITLES;

export function ChangeSheet({ change, onClose }: { change: Change; onClose: () => void }) {
  return (
    <FormSheet title={TITLES[change]} onClose={onClose}>
      {(change === 'set_up' || change === 'replace') && <SetUp replacing={change === 'replace'} onDone={onClose} />}
      {change === 'renew' && <Renew onDone={onClose} />}
      {change === 'turn_off' && <TurnOff onDone={onClose} />}
    </FormSheet>
  );
}

function Renew({ onDone }: { onDone: () => void }) {
  const [codes, setCodes] = useState<string[]>();
  if (codes) return <RecoveryCodes codes={codes} onDone={onDone} />;
  const renew = async (body: Proof) =>
    setCodes((await api('POST /second-factor/recovery-codes', { body })).data.recovery_codes);
  return (
    <>
      <p className="text-muted text-sm">Your old recovery codes will stop working.</p>
      <ProofForm withCode action="Make new codes" submit={renew} />
    </>
  );
}

function TurnOff({ onDone }: { onDone: () => void }) {
  async function turnOff(body: Proof) {
    await api('POST /second-factor/turn-off', { body });
    return 'Two-step login is off';
  }
  return (
    <>
      <p className="text-muted text-sm">Your password alone will then open your cases.</p>
      <ProofForm withCode danger action="Turn off" submit={turnOff} onDone={onDone} />
    </>
  );
}
