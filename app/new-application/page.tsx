import type { Metadata } from 'next';
import { invitationFrom } from '@/components/applicant/answers/invitation';
import { ApplicationForm } from '@/components/applicant/form/application-form';
import { ApplicantPage } from '@/components/applicant/frame/applicant-page';
import { FormUnavailable, LinkProblem } from '@/components/applicant/frame/link-problem';
import { BrowserNotice } from '@/components/shell/browser-notice';
import { Packed } from '@/components/shell/packed';
import { runtime } from '@/lib/contract/runtime';
import { prospectLink } from '@/lib/domain/applicant/links';
import { businessDay } from '@/lib/domain/business-time';
import { referralCodeFrom, referralLink } from '@/lib/domain/referral';
import { fillTemplate } from '@/lib/domain/text';
import { readSearchParams, type SearchParams } from '@/lib/gateway/load';
import { isAnothersDraft, loadProspect, loadVisit, loadVisitorTexts } from './load-visit';

interface Props {
  searchParams: SearchParams;
}

async function load({ searchParams }: Props) {
  const referral = referralCodeFrom((await readSearchParams(searchParams)).ref ?? '');
  const [texts, visit] = await Promise.all([loadVisitorTexts(), loadVisit(referral)]);
  return { referral, texts, ...visit };
}

export async function generateMetadata(props: Props): Promise<Metadata> {
  const { texts, business, advisorName } = await load(props);
  const title = [texts.title, business?.name].filter(Boolean).join(' · ');
  const advisor = advisorName && fillTemplate(texts.advisor, { name: advisorName });
  const description = [texts.preview, advisor].filter(Boolean).join(' ');
  const images = [`${runtime().appUrl}/icons/preview.png`];
  return { title: { absolute: title }, description, openGraph: { type: 'website', title, description, images } };
}

export default async function NewApplicationPage(props: Props) {
  const { referral, texts, link, business, advisorName, advisorPhone, ...offered } = await load(props);
  const token = (await readSearchParams(props.searchParams)).for;
  const prospect = link === 'valid' ? await loadProspect(token) : undefined;
  const today = businessDay(Date.now(), runtime().timeZone);
  const invitation = {
    ...invitationFrom(referral, business, today),
    ...offered,
    prospect,
    holdsAnother: isAnothersDraft(prospect, offered.draft),
  };
  return (
    <>
      <BrowserNotice words={texts.browser} locale={texts.application.locale} phone={business?.phone} />
      <Packed
        screen={ApplicantPage}
        initialTexts={texts}
        businessName={business?.name}
        logoUrl={business?.logo_url}
        advisorName={advisorName}
        advisorPhone={advisorPhone}
      >
        {link === 'valid' && <Packed screen={ApplicationForm} invitation={invitation} />}
        {link === 'unavailable' && (
          <FormUnavailable
            href={token ? prospectLink('', referral, encodeURIComponent(token)) : referralLink('', referral)}
          />
        )}
        {(link === 'missing' || link === 'invalid') && <LinkProblem problem={link} />}
      </Packed>
    </>
  );
}
