import { notFound } from 'next/navigation';
import { loadVisitorTexts } from '@/app/new-application/load-visit';
import { invitationFrom } from '@/components/applicant/answers/invitation';
import { ApplicationForm } from '@/components/applicant/form/application-form';
import { ApplicantPage } from '@/components/applicant/frame/applicant-page';
import { FormUnavailable } from '@/components/applicant/frame/link-problem';
import { businessDay } from '@/lib/domain/business-time';
import { paths } from '@/lib/domain/routes';
import { tryLoad } from '@/lib/gateway/load';
import { loadPortalSession } from '@/lib/gateway/portal-session';

export const metadata = { title: 'Fill in for a client' };

export default async function FillInPage() {
  const [session, about, texts] = await Promise.all([
    loadPortalSession(),
    tryLoad('GET /business'),
    loadVisitorTexts(),
  ]);
  const { me, features, loadedAt, timeZone } = session;
  if (!features.includes('assisted_form')) notFound();
  const business = about.answer?.data;
  const invitation = invitationFrom(me.referral_code, business, businessDay(loadedAt, timeZone));
  return (
    <ApplicantPage
      initialTexts={texts}
      businessName={business?.name}
      logoUrl={business?.logo_url}
      advisorName={me.name}
    >
      {business ? (
        <ApplicationForm invitation={{ ...invitation, forClient: true }} />
      ) : (
        <FormUnavailable href={paths.fillIn} />
      )}
    </ApplicantPage>
  );
}
