import { headers } from 'next/headers';
import { notFound } from 'next/navigation';
import { loadProspect } from '@/app/new-application/load-visit';
import { invitationFrom } from '@/components/applicant/answers/invitation';
import { ClientForm } from '@/components/applicant/form/client-form';
import { ApplicantPage } from '@/components/applicant/frame/applicant-page';
import { FormUnavailable } from '@/components/applicant/frame/link-problem';
import { chooseLanguage, loadTexts } from '@/components/applicant/languages/languages';
import { businessDay } from '@/lib/domain/business-time';
import { paths } from '@/lib/domain/routes';
import { readSearchParams, type SearchParams, tryLoad } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Fill in for a client' };

export default async function FillInPage({ searchParams }: { searchParams: SearchParams }) {
  const [session, prospect, about, texts] = await Promise.all([
    loadPortalSession(),
    loadProspect((await readSearchParams(searchParams)).for),
    tryLoad('GET /business'),
    // Not the cookie's, which any applicant's link on this phone may have set.
    loadTexts(chooseLanguage(undefined, (await headers()).get('accept-language'))),
  ]);
  const { me, features, loadedAt, timeZone } = session;
  if (!features.includes('assisted_form')) notFound();
  const business = about.answer?.data;
  const frame = {
    initialTexts: texts,
    businessName: business?.name,
    logoUrl: business?.logo_url,
    advisorName: me.name,
  };
  if (!business)
    return (
      <ApplicantPage {...frame}>
        <FormUnavailable href={paths.fillIn} />
      </ApplicantPage>
    );
  const invitation = invitationFrom(me.referral_code, business, businessDay(loadedAt, timeZone));
  return (
    <ClientForm
      frame={frame}
      invitation={{ ...invitation, prospect, asksIncome: features.includes('income_fields') }}
    />
  );
}
