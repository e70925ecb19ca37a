import { required } from '@/components/forms/rules';
import type { FieldOf } from '@/components/forms/use-form';
import { Switch } from '@/components/ui/switch';
import { TextField } from '@/components/ui/text-field';

export const branchNameRule = required('Branch name required');

/** As the backend takes it. */
export const processingFlag = (entry: string) => (entry ? 1 : 0);

export function BranchFields({ field }: { field: FieldOf<'name' | 'is_processing'> }) {
  const processing = field('is_processing');
  return (
    <>
      <TextField {...field('name')} label="Branch name" autoComplete="off" />
      <Switch
        label="Processing branch"
        hint="Its users can be assigned cases to handle with the banks."
        checked={Boolean(processing.value)}
        onChange={(on) => processing.onChange(on ? 'on' : '')}
      />
    </>
  );
}
