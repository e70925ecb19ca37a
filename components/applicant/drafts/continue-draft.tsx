'use client';

import { FilePen } from 'lucide-react';
import { useState } from 'react';
import { Button } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { referralLink } from '@/lib/domain/referral';
import { rememberLanguage, useApplicantTexts } from '../frame/applicant-page';
import { DeadLink } from '../frame/link-problem';

/** It takes a tap, so that a link preview or a mail scanner opens nothing. */
export function ContinueDraft({ token }: { token: string }) {
  const { code, drafts, link, application } = useApplicantTexts();
  const [progress, setProgress] = useState<'busy' | 'dead'>();

  async function open() {
    setProgress('busy');
    try {
      const { data } = await api('POST /draft/links/{token}/open', { params: { token } });
      rememberLanguage(code);
      // Replaced, so that Back does not lead to the private link.
      location.replace(referralLink('', data.referral));
    } catch (error) {
      if (isApiError(error, 'not_found')) return setProgress('dead');
      setProgress(undefined);
      if (isApiError(error, 'forbidden')) toast.danger(drafts.needsCookies);
      else toast.danger(isApiError(error, 'unavailable') ? application.offline : link.later);
    }
  }

  if (progress === 'dead') return <DeadLink />;
  return (
    <EmptyState as="h1" icon={FilePen} title={drafts.waiting} description={drafts.waitingHint}>
      <Button busy={progress === 'busy'} onClick={open}>
        {drafts.continue}
      </Button>
    </EmptyState>
  );
}
