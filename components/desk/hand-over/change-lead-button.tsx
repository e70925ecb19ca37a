import type { CaseProps } from '@/components/cases/use-case';
import { useCasePicker } from '@/components/cases/use-case-picker';
import { AgentSheet } from '@/components/firm/team/agent-sheet';
import { useAction } from '@/components/forms/use-action';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { api } from '@/lib/client/api';
import { mayChangeLead } from '@/lib/domain/case-rights';

export function ChangeLeadButton({ record, reload }: CaseProps) {
  const { me, role } = usePortal();
  const picker = useCasePicker({ record, reload });
  const { busy, run } = useAction({ reload });
  const allowed = mayChangeLead({ role, branchId: me.branch?.id }, record.branch_id) && !record.erased_at;
  if (!useFeature('hand_over') || !allowed) return null;

  function choose(user_id: string | undefined) {
    if (!user_id || Number(user_id) === record.user_id) return;
    run(() =>
      api('PATCH /loans/{id}/lead', { params: { id: record.id }, body: { user_id, version: picker.version } }).then(
        () => 'Lead changed',
      ),
    );
  }

  return (
    <>
      <Button variant="quiet" aria-haspopup="dialog" busy={busy} onClick={picker.open}>
        Change lead
      </Button>
      {picker.isOpen && (
        <AgentSheet
          source="GET /colleagues"
          value={record.user_id?.toString()}
          onChange={choose}
          onClose={picker.close}
        />
      )}
    </>
  );
}
