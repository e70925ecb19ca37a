'use client';

import { CaseHeader } from '@/components/cases/detail/case-header';
import { StatusBar } from '@/components/cases/detail/status-bar';
import { UndoBanner } from '@/components/cases/detail/undo-banner';
import { type PreloadedCase, useCase } from '@/components/cases/detail/use-case';
import { PageNotFound } from '@/components/shell/dead-ends';
import { PageFailed } from '@/components/shell/page-failed';
import { BackLink } from '@/components/ui/back-link';
import { Banner } from '@/components/ui/banner';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { Page } from '@/components/ui/page';
import { useQuery } from '@/lib/client/use-query';
import type { Answer, Preloaded } from '@/lib/contract/calls';
import { isApiError } from '@/lib/contract/errors';
import { casePath } from '@/lib/domain/routes';
import { AffordabilityCard } from './affordability/affordability-card';
import { BanksCard } from './banks/banks-card';
import { EarlierCases } from './earlier-cases';
import { FeesCard } from './fees/fees-card';
import { FollowUpCard } from './follow-up/follow-up-card';

interface DeskScreenProps {
  id: number;
  preloadedCase?: PreloadedCase;
  preloadedDesk?: Preloaded<Answer<'GET /loans/{id}/desk'>>;
}

export function DeskScreen({ id, preloadedCase, preloadedDesk }: DeskScreenProps) {
  const { loan, error: caseError, reload } = useCase(id, preloadedCase);
  const { data, error: deskError } = useQuery('GET /loans/{id}/desk', { params: { id } }, { preloaded: preloadedDesk });
  const error = caseError ?? deskError;

  if (isApiError(error, 'not_found')) return <PageNotFound />;
  if (!loan || !data) {
    if (error) return <PageFailed message={error.message} onRetry={reload} />;
    return (
      <Page>
        <RowsSkeleton />
      </Page>
    );
  }

  const props = { loan, desk: data.data, reload };
  return (
    <Page>
      <CaseHeader loan={loan} back={<BackLink href={casePath('edit', id)} />} />
      {error && <Banner tone="red">This may be out of date. {error.message}</Banner>}
      <UndoBanner loan={loan} reload={reload} />
      <FollowUpCard {...props} />
      <BanksCard {...props} />
      <FeesCard {...props} />
      <AffordabilityCard {...props} />
      {loan.is_repeating && <EarlierCases cases={props.desk.earlier_cases} />}
      {loan.is_editable && <StatusBar loan={loan} reload={reload} />}
    </Page>
  );
}
