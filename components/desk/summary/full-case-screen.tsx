'use client';

import { ApplicantPanel } from '@/components/applicant/tracking/applicant-panel';
import { type PreloadedRequests, requestsOf, useRequestsQuery } from '@/components/applicant/tracking/use-requests';
import { CaseScreen, type CaseScreenProps } from '@/components/cases/record/case-screen';
import type { CaseProps } from '@/components/cases/use-case';
import { useFeature } from '@/components/shell/portal-context';
import { Glance } from '../glance/glance';
import { ChangeLeadButton } from '../hand-over/change-lead-button';
import { DeskLink } from './desk-link';

interface FullCaseScreenProps extends Omit<CaseScreenProps, 'fillSlots'> {
  preloadedRequests?: PreloadedRequests;
}

/** The case screen, with what every feature adds to it. */
export function FullCaseScreen({ preloadedRequests, ...screen }: FullCaseScreenProps) {
  const hasDesk = useFeature('desk');
  const hasTracking = useFeature('tracking');
  const requestsQuery = useRequestsQuery(screen.id, preloadedRequests);

  function fillSlots(props: CaseProps) {
    const { record } = props;
    const requests = requestsOf(record, requestsQuery);
    return {
      aboveTabs: (
        <>
          {!record.erased_at && <Glance {...props} requests={requests} />}
          {hasDesk && <DeskLink id={record.id} />}
        </>
      ),
      panels: hasTracking && !record.erased_at && <ApplicantPanel {...props} requests={requests} />,
      assignmentAction: <ChangeLeadButton {...props} />,
    };
  }
  return <CaseScreen {...screen} fillSlots={fillSlots} />;
}
