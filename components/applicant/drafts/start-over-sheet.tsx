import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { useApplicantTexts } from '../frame/applicant-page';
import type { DraftSheetProps } from './draft-tools';

export default function StartOverSheet({ referral, draft, onCleared, onClose }: DraftSheetProps) {
  const { drafts, application } = useApplicantTexts();
  const { busy, failure, run } = useAction({
    onDone: onCleared,
    // What was saved somewhere else is not deleted unasked.
    onFailure: (error) => isApiError(error, 'conflict') && draft.catchUp(),
  });

  async function clear() {
    await api('DELETE /draft', { query: { ref: referral, ...(await draft.seen()) } }).catch((error) => {
      // Without cookies there is no draft, and only the tab to clear.
      if (!isApiError(error, 'forbidden')) throw error;
    });
  }

  return (
    <Sheet title={drafts.startOver} closeLabel={application.calendar.close} onClose={onClose}>
      <p>{drafts.startOverWarning}</p>
      {failure && (
        <Banner tone="red">{isApiError(failure, 'conflict') ? drafts.notDeleted : application.offline}</Banner>
      )}
      <Button variant="danger" busy={busy} onClick={() => run(clear)}>
        {drafts.delete}
      </Button>
      <Button variant="secondary" onClick={onClose}>
        {drafts.keep}
      </Button>
    </Sheet>
  );
}
