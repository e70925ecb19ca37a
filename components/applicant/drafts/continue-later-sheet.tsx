import { Copy, MessageCircle } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { wordDate } from '@/components/cases/application/wording';
import { noToast } from '@/components/forms/save';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { putOnClipboard } from '@/components/ui/copy-text';
import { QrCode } from '@/components/ui/qr-code';
import { Sheet } from '@/components/ui/sheet';
import { Spinner } from '@/components/ui/spinner';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import type { Answer } from '@/lib/contract/calls';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { businessDay } from '@/lib/domain/business-time';
import { fillTemplate } from '@/lib/domain/text';
import { useApplicantTexts } from '../frame/applicant-page';
import type { DraftSheetProps } from './draft-tools';

type Link = Answer<'POST /draft/links'>['data'];

export default function ContinueLaterSheet({ referral, draft, onClose }: DraftSheetProps) {
  const { drafts, link: words, application } = useApplicantTexts();
  const [outcome, setOutcome] = useState<Link | 'no_consent'>();
  const { failure, run } = useAction({ onFailure: noToast });

  const makeLink = () =>
    run(async () => {
      const state = await draft.save();
      if (!state) return setOutcome('no_consent');
      if (state !== 'saved') throw new Error(drafts.failed);
      setOutcome((await api('POST /draft/links', { query: { ref: referral } })).data);
    });
  const onOpen = useEffectEvent(makeLink);
  useEffect(() => void onOpen(), []);

  return (
    <Sheet title={drafts.later} closeLabel={application.calendar.close} onClose={onClose}>
      {!outcome && !failure && (
        <p role="status" className="flex items-center justify-center gap-2 py-12 text-muted">
          <Spinner />
          {drafts.saving}
        </p>
      )}
      {outcome === 'no_consent' && <Banner tone="red">{application.problems.consent_required}</Banner>}
      {failure && (
        <>
          <Banner tone="red">{draft.state === 'refused' ? drafts.notKept : drafts.failed}</Banner>
          <Button onClick={makeLink}>{words.retry}</Button>
        </>
      )}
      {typeof outcome === 'object' && <PrivateLink {...outcome} />}
    </Sheet>
  );
}

function PrivateLink({ url, expires_at }: Link) {
  const { drafts, application } = useApplicantTexts();
  const lastDay = businessDay(expires_at, Intl.DateTimeFormat().resolvedOptions().timeZone);

  async function copy() {
    if (await putOnClipboard(url)) toast.success(drafts.copied);
    else toast.danger(drafts.notCopied);
  }

  return (
    <>
      <p className="text-center text-sm">{fillTemplate(drafts.savedUntil, { date: wordDate(lastDay, application) })}</p>
      <div className="mx-auto size-[176px]">
        <QrCode text={url} label={drafts.qrCode} />
      </div>
      <p className={`${cardClass} select-all break-all p-3 text-center font-medium text-sm`}>{url}</p>
      <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
        <Button onClick={copy}>
          <Copy size={20} />
          {drafts.copy}
        </Button>
        <a href={whatsAppLink(null, url)} target="_blank" rel="noreferrer" className={buttonClass('secondary')}>
          <MessageCircle size={20} />
          WhatsApp
        </a>
      </div>
      <Banner tone="amber">{drafts.keepPrivate}</Banner>
    </>
  );
}
