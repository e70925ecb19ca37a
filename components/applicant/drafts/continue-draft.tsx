'use client';

import { FilePen } from 'lucide-react';
import { leaveFor } from '@/components/forms/save';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { EmptyState } from '@/components/ui/empty-state';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { isApiError } from '@/lib/contract/errors';
import { referralLink } from '@/lib/domain/referral';
import { rememberLanguage, useApplicantTexts } from '../frame/applicant-page';
import { DeadLink } from '../frame/link-problem';

/** It takes a tap, so that a link preview or a mail scanner opens nothing. */
export function ContinueDraft({ token, displaces }: { token: string; displaces?: string }) {
  const { code, drafts, link, application } = useApplicantTexts();
  const { busy, failure, run } = useAction({
    onFailure(error) {
      if (isApiError(error, 'not_found')) return;
      // Another application was started on this device since the page was loaded, which then asks.
      if (isApiError(error, 'conflict')) location.reload();
      else if (isApiError(error, 'forbidden')) toast.danger(drafts.needsCookies);
      else toast.danger(isApiError(error, 'unavailable') ? application.offline : link.later);
    },
  });

  async function open() {
    const { data } = await api('POST /draft/links/{token}/open', {
      params: { token },
      query: { displace: displaces ? 1 : 0 },
    });
    rememberLanguage(code);
    // Replaced, so that Back does not lead to the private link.
    await leaveFor(referralLink('', data.referral));
  }

  if (isApiError(failure, 'not_found')) return <DeadLink />;
  return (
    <EmptyState as="h1" icon={FilePen} title={drafts.waiting} description={drafts.waitingHint}>
      <div className="flex flex-col gap-3 text-left">
        {displaces && (
          <>
            <Banner tone="amber">{drafts.displaces}</Banner>
            <a href={referralLink('', displaces)} className={buttonClass()}>
              {drafts.keepOther}
            </a>
          </>
        )}
        <Button variant={displaces ? 'danger' : undefined} busy={busy} onClick={() => run(open)}>
          {displaces ? drafts.openInstead : drafts.continue}
        </Button>
      </div>
    </EmptyState>
  );
}
