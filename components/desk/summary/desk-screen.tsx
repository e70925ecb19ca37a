'use client';

import { Fragment, type ReactNode } from 'react';
import { BillingCard } from '@/components/applicant/billing/billing-card';
import { AgreementCard } from '@/components/applicant/signing/agreement-card';
import { BanksCard } from '@/components/cases/banks/banks-card';
import { FeesCard } from '@/components/cases/fees/fees-card';
import { CaseHeader } from '@/components/cases/record/case-header';
import { StatusBar } from '@/components/cases/record/status-bar';
import { UndoBanner } from '@/components/cases/record/undo-banner';
import { type PreloadedCase, useCase } from '@/components/cases/use-case';
import { PageNotFound } from '@/components/shell/dead-ends';
import { PageFailed } from '@/components/shell/page-failed';
import { useFeature } from '@/components/shell/portal-context';
import { BackLink } from '@/components/ui/back-link';
import { Banner } from '@/components/ui/banner';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { Page } from '@/components/ui/page';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { seeksLender } from '@/lib/domain/desk/bank-status';
import { casePath } from '@/lib/domain/routes';
import { AffordabilityCard } from '../affordability/affordability-card';
import { FollowUpCard } from '../follow-ups/follow-up-card';
import { CaseMatches, type PreloadedMatches } from '../matches/case-matches';
import { EarlierCases } from './earlier-cases';

interface DeskScreenProps {
  id: number;
  preloadedCase?: PreloadedCase;
  preloadedDesk?: Preloaded<Answer<'GET /loans/{id}/desk'>>;
  preloadedMatches?: PreloadedMatches;
}

/** Where a link from the case's first screen lands. */
const Anchor = ({ id, children }: { id: string; children: ReactNode }) => (
  <div id={id} className="scroll-mt-3 empty:hidden">
    {children}
  </div>
);

export function DeskScreen({ id, preloadedCase, preloadedDesk, preloadedMatches }: DeskScreenProps) {
  const hasLenders = useFeature('lenders');
  const { record, error: caseError, isGone, reload } = useCase(id, preloadedCase);
  const { data, error: deskError } = useQuery(
    'GET /loans/{id}/desk',
    { params: { id } },
    { preloaded: preloadedDesk, revalidateOnFocus: true },
  );
  const error = caseError ?? deskError;

  if (isGone) return <PageNotFound />;
  if (!record || !data) {
    if (error) return <PageFailed message={error.message} onRetry={reload} />;
    return (
      <Page>
        <RowsSkeleton />
      </Page>
    );
  }

  const props = { record, desk: data.data, reload };
  const isSeeking = hasLenders && !record.erased_at && seeksLender(record.status);
  const { signing, billing } = props.desk;
  const fees = (
    // The key keeps an open sheet when the cards change places.
    <Fragment key="fees">
      <Anchor id="fees">
        <FeesCard {...props} />
      </Anchor>
      <Anchor id="billing">{billing && <BillingCard {...props} desk={{ ...props.desk, billing }} />}</Anchor>
    </Fragment>
  );
  return (
    <Page>
      <CaseHeader record={record} back={<BackLink href={casePath('edit', id)} />} />
      {error && <Banner tone="red">This may be out of date. {error.message}</Banner>}
      <UndoBanner record={record} reload={reload} />
      <FollowUpCard {...props} />
      {signing && <AgreementCard {...props} desk={{ ...props.desk, signing }} />}
      <BanksCard {...props} />
      {!isSeeking && fees}
      <Anchor id="affordability">
        <AffordabilityCard
          saved={props.desk.affordability}
          stated={record}
          version={props.desk.version}
          save={(body) => api('PATCH /loans/{id}/affordability', { params: { id }, body })}
          reload={reload}
          isClosed={Boolean(record.erased_at)}
        />
      </Anchor>
      {isSeeking && <CaseMatches {...props} preloaded={preloadedMatches} />}
      {isSeeking && fees}
      {record.is_repeating && <EarlierCases cases={props.desk.earlier_cases} />}
      <StatusBar record={record} reload={reload} />
    </Page>
  );
}
