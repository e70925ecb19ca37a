import { TrackingScreen } from '@/components/applicant/tracking/tracking-screen';
import { tryLoad } from '@/lib/gateway/load';
import { type PrivateLinkProps, PrivatePage, privateMetadata, tokenOf } from '../../private-page';

export const generateMetadata = privateMetadata;

export default async function TrackingPage(props: PrivateLinkProps) {
  const token = await tokenOf(props);
  return (
    <PrivatePage opened={await tryLoad('GET /tracking/{token}', { params: { token } })}>
      {(tracking, business) => (
        <TrackingScreen token={token} initial={tracking} businessPhone={business?.phone ?? null} />
      )}
    </PrivatePage>
  );
}
