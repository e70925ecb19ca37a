'use client';

import { SettingsPage } from '@/components/shell/settings-page';
import { Loaded } from '@/components/ui/loaded';
import { Logo } from '@/components/ui/logo';
import { api, apiUrl } from '@/lib/client/api';
import { usePagedList } from '@/lib/client/use-paged-list';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { DetailsCard } from './details-card';
import { NoticeVersions } from './notice-versions';
import { PictureCard } from './picture-card';

interface BusinessSettingsProps {
  business?: Preloaded<Answer<'GET /business'>>;
  notices?: Preloaded<Answer<'GET /privacy-notices'>>;
}

export function BusinessSettings({ business: preloaded, notices }: BusinessSettingsProps) {
  const query = useQuery('GET /business', {}, { preloaded, revalidateOnFocus: true });
  const versions = usePagedList('GET /privacy-notices', { query: { page: 1 } }, notices);
  async function reload() {
    versions.reload();
    await query.mutate();
  }
  return (
    <SettingsPage title="Business" description="What applicants see of your firm.">
      <Loaded query={query}>
        {(business) => (
          <>
            <DetailsCard business={business} reload={reload} />
            <PictureCard
              title="Logo"
              noun="logo"
              hint="A JPG or PNG, shown above the form and the login."
              destination={apiUrl('POST /business/logo', { query: { version: business.version } })}
              remove={() => api('DELETE /business/logo', { query: { version: business.version } })}
              reload={reload}
            >
              {business.logo_url && <Logo url={business.logo_url} />}
            </PictureCard>
            <NoticeVersions business={business} versions={versions} reload={reload} />
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
