import type { ComponentProps } from 'react';
import type { CaseProps } from '@/components/cases/use-case';
import { useAction } from '@/components/forms/use-action';
import { Button } from '@/components/ui/button';
import { api } from '@/lib/client/api';

interface FinishButtonProps extends CaseProps, Omit<ComponentProps<typeof Button>, 'children'> {
  /** Of the copy that shows the follow-up. */
  version: number;
}

export function FinishButton({ record: { id }, reload, version, ...button }: FinishButtonProps) {
  const { busy, run } = useAction({ reload });
  const finish = () =>
    api('DELETE /loans/{id}/follow-up', { params: { id }, query: { version } }).then(() => 'Follow-up done');
  return (
    <Button {...button} busy={busy} onClick={() => run(finish)}>
      Done
    </Button>
  );
}
