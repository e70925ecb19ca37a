import { Copy, FileClock, Share2, SquarePen, TriangleAlert, UserPlus } from 'lucide-react';
import dynamic from 'next/dynamic';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import { copyText } from '@/components/ui/copy-text';
import { Menu, MenuLink } from '@/components/ui/menu';
import { Sheet } from '@/components/ui/sheet';
import { isLocalOnly, referralLink } from '@/lib/domain/referral';
import { paths } from '@/lib/domain/routes';

const QrCode = dynamic(
  () =>
    import('@/components/ui/qr-code').then(
      (module) => module.QrCode,
      () => () => null,
    ),
  {
    loading: () => null,
  },
);

export function ShareLinkSheet({ title, onClose }: { title: string; onClose: () => void }) {
  const { appUrl, me } = usePortal();
  const fillsIn = useFeature('assisted_form');
  const keepsDrafts = useFeature('drafts');
  const hasProspects = useFeature('prospects');
  const link = referralLink(appUrl, me.referral_code);
  // Closing the phone's share sheet without a choice rejects, and needs no message.
  const share = () => navigator.share({ title: 'Loan application', url: link }).catch(() => {});

  return (
    <Sheet title={title} onClose={onClose}>
      <p className="text-center text-muted text-sm">
        Send this link to your client, or let them scan it. Their case comes to you.
      </p>
      <div className="mx-auto size-[176px]">
        <QrCode text={link} label="QR code of your link" />
      </div>
      <p className={`${cardClass} select-all p-3 text-center font-medium text-sm`}>{link}</p>
      {isLocalOnly(link) && (
        <Banner tone="amber" icon={TriangleAlert}>
          This link says localhost, so it opens only on the computer that runs the portal. Set APP_URL to the portal's
          address, or start it with --lan to try a phone.
        </Banner>
      )}
      <div className="flex gap-2 *:flex-1">
        <Button onClick={() => copyText(link, 'your link')}>
          <Copy size={20} />
          Copy
        </Button>
        {'share' in navigator && (
          <Button variant="secondary" onClick={share}>
            <Share2 size={20} />
            Share
          </Button>
        )}
      </div>
      {(fillsIn || keepsDrafts) && (
        <Menu>
          {hasProspects && (
            <MenuLink href={paths.newProspect} replace icon={UserPlus}>
              Save a prospect
            </MenuLink>
          )}
          {fillsIn && (
            <MenuLink href={paths.fillIn} replace icon={SquarePen}>
              Fill in for a client
            </MenuLink>
          )}
          {keepsDrafts && (
            <MenuLink href={hasProspects ? paths.prospects : paths.unfinished} replace icon={FileClock}>
              {hasProspects ? 'Prospects and unfinished applications' : 'Unfinished applications'}
            </MenuLink>
          )}
        </Menu>
      )}
    </Sheet>
  );
}
