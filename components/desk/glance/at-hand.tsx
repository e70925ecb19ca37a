import { Files, MessageCircle, Phone } from 'lucide-react';
import Link from 'next/link';
import { useApplicantSheet } from '@/components/applicant/tracking/use-applicant-sheet';
import type { RequestsProps } from '@/components/applicant/tracking/use-requests';
import { useFeature } from '@/components/shell/portal-context';
import { LinkIcon } from '@/components/ui/link-icon';
import { tileClass } from '@/components/ui/tile';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { parsePhone, phoneLink } from '@/lib/domain/phone';
import { caseDocumentsPath } from '@/lib/domain/routes';
import { BankPackButton } from '../bank-pack/bank-pack-button';

/** The texts hold the tracking link. Without one, it only opens the chat. */
function WhatsApp({ record, reload, requests }: RequestsProps) {
  const { opens, sheet } = useApplicantSheet({ record, reload, requests });
  const phone = parsePhone(record.customer_phone ?? '');
  const face = (
    <>
      <MessageCircle size={20} />
      WhatsApp
    </>
  );
  if (!useFeature('tracking')) {
    return (
      phone.ok && (
        <a href={whatsAppLink(phone.value)} target="_blank" rel="noreferrer" className={tileClass}>
          {face}
        </a>
      )
    );
  }
  return (
    <>
      <button type="button" {...opens('tell')} className={tileClass}>
        {face}
      </button>
      {sheet}
    </>
  );
}

export function AtHand(props: RequestsProps) {
  const { record, reload } = props;
  return (
    <div className="flex flex-wrap gap-2">
      {record.customer_phone && (
        <a href={phoneLink(record.customer_phone)} className={tileClass}>
          <Phone size={20} />
          Call
        </a>
      )}
      <WhatsApp {...props} />
      <Link href={caseDocumentsPath(record.id)} prefetch={false} className={tileClass}>
        <LinkIcon>
          <Files size={20} />
        </LinkIcon>
        Documents
      </Link>
      <BankPackButton record={record} reload={reload} />
    </div>
  );
}
