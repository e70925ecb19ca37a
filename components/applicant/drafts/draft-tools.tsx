import { type ComponentType, useState } from 'react';
import { wordField } from '@/components/cases/application/wording';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { toast } from '@/components/ui/toast';
import { fieldNames } from '@/lib/domain/application/fields';
import { useApplicantTexts } from '../frame/applicant-page';
import type { DraftState } from './use-draft';

export interface DraftSheetProps {
  referral: string;
  draft: DraftState;
  onCleared: () => void;
  onClose: () => void;
}

type Loading = Promise<{ default: ComponentType<DraftSheetProps> }>;

export function DraftTools({ resumed, ...props }: Omit<DraftSheetProps, 'onClose'> & { resumed: boolean }) {
  const { drafts, application } = useApplicantTexts();
  const [Sheet, setSheet] = useState<ComponentType<DraftSheetProps>>();
  const { state, merged } = props.draft;
  const lost = fieldNames.filter((name) => merged && name in merged.lost);

  // Not `next/dynamic`: when the line is down that would throw, and take the form with it.
  const open = (loading: Loading) =>
    loading.then(
      (loaded) => setSheet(() => loaded.default),
      () => toast.danger(application.offline),
    );

  if (state === 'overtaken') {
    return (
      <Banner tone="red">
        {drafts.overtaken}
        <Button variant="secondary" onClick={() => location.reload()} className="mt-2 w-full">
          {drafts.reload}
        </Button>
      </Banner>
    );
  }
  return (
    <div className="-my-2">
      {merged && (
        <div role="alert" className="mt-2">
          <Banner tone="amber">
            {drafts.merged}
            {lost.length > 0 && <p className="mt-1">{drafts.notTaken}</p>}
            {lost.map((name) => (
              <p key={name} className="font-normal">
                {application.labels[name]}: {wordField(name, merged.lost[name] ?? '', application) || '–'}
              </p>
            ))}
          </Banner>
        </div>
      )}
      {resumed && !merged && (
        <div className="mt-2">
          <Banner tone="green">{drafts.resumed}</Banner>
        </div>
      )}
      <div className="-mx-2 flex flex-wrap justify-between text-sm">
        <Button variant="quiet" aria-haspopup="dialog" onClick={() => open(import('./continue-later-sheet'))}>
          {drafts.later}
        </Button>
        <Button variant="quiet" aria-haspopup="dialog" onClick={() => open(import('./start-over-sheet'))}>
          {drafts.startOver}
        </Button>
      </div>
      <p aria-live="polite" className="text-amber text-sm">
        {state === 'unsaved' && drafts.unsaved}
        {state === 'refused' && drafts.notKept}
      </p>
      {Sheet && <Sheet {...props} onClose={() => setSheet(undefined)} />}
    </div>
  );
}
