'use client';

import dynamic from 'next/dynamic';
import { CaseScreen, type CaseScreenProps } from '@/components/cases/record/case-screen';
import { useFeature } from '@/components/shell/portal-context';
import { BankPackButton } from '../bank-pack/bank-pack-button';
import { ChangeLeadButton } from '../hand-over/change-lead-button';
import { DeskLink } from './desk-link';

const ApplicantPanel = dynamic(() =>
  import('@/components/applicant/tracking/applicant-panel').then((module) => module.ApplicantPanel),
);

/** The case screen, with what every feature adds to it. */
export function FullCaseScreen(screen: Omit<CaseScreenProps, 'fillSlots'>) {
  const hasDesk = useFeature('desk');
  const hasTracking = useFeature('tracking');
  return (
    <CaseScreen
      {...screen}
      fillSlots={(props) => ({
        aboveTabs: hasDesk && <DeskLink record={props.record} />,
        belowDocuments: <BankPackButton {...props} />,
        panels: hasTracking && !props.record.erased_at && <ApplicantPanel {...props} />,
        assignmentAction: <ChangeLeadButton {...props} />,
      })}
    />
  );
}
