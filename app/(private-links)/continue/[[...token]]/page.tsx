import { ContinueDraft } from '@/components/applicant/drafts/continue-draft';
import { tryLoad } from '@/lib/gateway/load';
import { type PrivateLinkProps, PrivatePage, privateMetadata, tokenOf } from '../../private-page';

export const generateMetadata = privateMetadata;

export default async function ContinuePage(props: PrivateLinkProps) {
  const token = await tokenOf(props);
  return (
    <PrivatePage opened={await tryLoad('GET /draft/links/{token}', { params: { token } })}>
      {({ displaces }) => <ContinueDraft token={token} displaces={displaces} />}
    </PrivatePage>
  );
}
