import { useState } from 'react';
import { Switch } from '@/components/ui/switch';
import { TextField } from '@/components/ui/text-field';
import type { Branch } from '@/lib/contract/endpoints/team';

export function BranchFields({ branch, nameError }: { branch?: Branch; nameError: string | undefined }) {
  const [processing, setProcessing] = useState(branch?.is_processing ?? false);
  return (
    <>
      <TextField name="name" label="Branch name" defaultValue={branch?.name} autoComplete="off" error={nameError} />
      <Switch
        label="Processing branch"
        hint="Its users can be assigned cases to handle with the banks."
        checked={processing}
        onChange={setProcessing}
      />
      <input type="hidden" name="is_processing" value={processing ? 1 : 0} />
    </>
  );
}
