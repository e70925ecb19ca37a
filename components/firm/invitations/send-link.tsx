import { Copy, MessageCircle, TriangleAlert } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { noToast } from '@/components/forms/save';
import { useAction } from '@/components/forms/use-action';
import { Banner } from '@/components/ui/banner';
import { Button, buttonClass } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { copyText } from '@/components/ui/copy-text';
import { Loaded } from '@/components/ui/loaded';
import { api } from '@/lib/client/api';
import type { Answer } from '@/lib/contract/calls';
import type { Invitation } from '@/lib/contract/endpoints/firm/invitations';
import { whatsAppLink } from '@/lib/domain/applicant/links';
import { isLocalOnly } from '@/lib/domain/referral';

export type Addressee = Pick<Invitation, 'id' | 'phone'>;

/** Makes a link as it opens, since none that was made before can be shown again. */
export function SendLink({ to: { id, phone }, reload }: { to: Addressee; reload: () => Promise<unknown> }) {
  const [link, setLink] = useState<Answer<'POST /invitations/{id}/link'>>();
  const { failure, run } = useAction({ reload, onFailure: noToast });
  const make = () => run(async () => setLink(await api('POST /invitations/{id}/link', { params: { id } })));
  const onOpen = useEffectEvent(make);
  useEffect(() => void onOpen(), []);

  return (
    <Loaded query={{ data: link, error: failure, mutate: make }}>
      {({ url, text }) => (
        <>
          <p className={`${cardClass} whitespace-pre-line p-3 text-sm wrap-anywhere`}>{text}</p>
          {isLocalOnly(url) && (
            <Banner tone="amber" icon={TriangleAlert}>
              This link opens only on the computer that runs the portal. Ask whoever runs it to set APP_URL.
            </Banner>
          )}
          <div className="flex flex-wrap gap-2 *:flex-1 *:whitespace-nowrap">
            <a href={whatsAppLink(phone, text)} target="_blank" rel="noreferrer" className={buttonClass()}>
              <MessageCircle size={20} />
              WhatsApp
            </a>
            <Button variant="secondary" onClick={() => copyText(url, 'the link')}>
              <Copy size={20} />
              Copy link
            </Button>
          </div>
          <p className="text-center text-muted text-sm">Whoever opens it can join, so never send it to a group.</p>
        </>
      )}
    </Loaded>
  );
}
