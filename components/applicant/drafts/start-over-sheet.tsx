import { useState } from 'react';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { Sheet } from '@/components/ui/sheet';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { useApplicantTexts } from '../frame/applicant-page';
import type { DraftSheetProps } from './draft-tools';

export default function StartOverSheet({ referral, draft, onCleared, onClose }: DraftSheetProps) {
  const { drafts, application } = useApplicantTexts();
  const [progress, setProgress] = useState<'busy' | 'failed'>();

  async function clear() {
    setProgress('busy');
    await draft.settled();
    try {
      await api('DELETE /draft', { query: { ref: referral } });
    } catch (error) {
      // Without cookies there is no draft, and only the tab to clear.
      if (!isApiError(error, 'forbidden')) return setProgress('failed');
    }
    onCleared();
  }

  return (
    <Sheet title={drafts.startOver} closeLabel={application.calendar.close} onClose={onClose}>
      <p>{drafts.startOverWarning}</p>
      {progress === 'failed' && <Banner tone="red">{application.offline}</Banner>}
      <Button variant="danger" busy={progress === 'busy'} onClick={clear}>
        {drafts.delete}
      </Button>
      <Button variant="secondary" onClick={onClose}>
        {drafts.keep}
      </Button>
    </Sheet>
  );
}
