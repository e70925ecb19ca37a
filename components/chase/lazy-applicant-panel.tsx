import dynamic from 'next/dynamic';
import { useFeature } from '@/components/shell/portal-context';
import type { ApplicantPanelProps } from './applicant-panel';

const ApplicantPanel = dynamic(() => import('./applicant-panel').then((module) => module.ApplicantPanel));

/** For the case screen: the tracking link, and what the applicant has been asked for. */
export function LazyApplicantPanel(props: ApplicantPanelProps) {
  return useFeature('tracking') && !props.loan.erased_at && <ApplicantPanel {...props} />;
}
