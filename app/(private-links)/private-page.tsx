import type { Metadata } from 'next';
import type { ReactNode } from 'react';
import { loadVisitorTexts } from '@/app/new-application/load-visit';
import { ApplicantPage } from '@/components/applicant/frame/applicant-page';
import { DeadLink, PageUnavailable } from '@/components/applicant/frame/link-problem';
import { BrowserNotice } from '@/components/shell/browser-notice';
import type { Business } from '@/lib/contract/endpoints/firm/business';
import type { Language } from '@/lib/domain/language';
import { type Loaded, tryLoad } from '@/lib/gateway/load';

export interface PrivateLinkProps {
  params: Promise<{ token?: string[] }>;
}

/** A link that was cut short, or has something stuck to it, is a wrong link like any other. */
export async function tokenOf({ params }: PrivateLinkProps): Promise<string> {
  const token = (await params).token?.join('/') ?? '';
  return /^[\w-]+$/.test(token) ? token : 'wrong';
}

/** The same for every link, so that its preview in a chat tells nothing. */
export async function privateMetadata(): Promise<Metadata> {
  const { title } = await loadVisitorTexts();
  return { title: { absolute: title }, robots: { index: false, follow: false }, referrer: 'strict-origin' };
}

interface PrivatePageProps<Data> {
  opened: Loaded<{ data: Data }>;
  children: (data: Data, business: Business | undefined) => ReactNode;
}

export async function PrivatePage<Data extends { advisor_name: string; advisor_phone?: string; language: Language }>({
  opened: { answer, error },
  children,
}: PrivatePageProps<Data>) {
  const [about, texts] = await Promise.all([tryLoad('GET /business'), loadVisitorTexts(answer?.data.language)]);
  const business = about.answer?.data;
  return (
    <>
      <BrowserNotice words={texts.browser} locale={texts.application.locale} phone={business?.phone} />
      <ApplicantPage
        initialTexts={texts}
        businessName={business?.name}
        logoUrl={business?.logo_url}
        advisorName={answer?.data.advisor_name}
        advisorPhone={answer?.data.advisor_phone}
      >
        {answer && children(answer.data, business)}
        {error && (error.code === 'not_found' ? <DeadLink /> : <PageUnavailable />)}
      </ApplicantPage>
    </>
  );
}
