import { ChevronDown, Circle, CircleCheck, CircleMinus } from 'lucide-react';
import Link from 'next/link';
import { useRef } from 'react';
import { ShareLinkButton } from '@/components/cases/share/share-link-button';
import { useAction } from '@/components/forms/use-action';
import { Button, buttonClass } from '@/components/ui/button';
import { copyText } from '@/components/ui/copy-text';
import { LinkIcon } from '@/components/ui/link-icon';
import { api } from '@/lib/client/api';
import type { FirstStep } from '@/lib/contract/endpoints/admin/first-steps';
import { steps } from './steps';

const headClass = 'flex min-h-touch w-full items-center gap-3 px-4 py-2 text-left';

interface StepRowProps extends FirstStep {
  isExpanded: boolean;
  onToggle: () => void;
  reload: () => Promise<unknown>;
  onSkipped: () => void;
}

export function StepRow({ step, state, isExpanded, onToggle, reload, onSkipped }: StepRowProps) {
  const { title, why, page, request } = steps[step];
  const isSkipped = state === 'skipped';
  const head = useRef<HTMLButtonElement>(null);
  const { busy, run } = useAction({ reload, onDone: isSkipped ? undefined : foldAway });
  const toggleSkip = () => api('PATCH /first-steps/{step}', { params: { step }, body: { is_skipped: !isSkipped } });

  function foldAway() {
    // The button that has the focus goes with the fold.
    head.current?.focus({ preventScroll: true });
    onSkipped();
  }

  if (state === 'done') {
    return (
      <li className={`${headClass} text-muted`}>
        <CircleCheck size={22} role="img" aria-label="Done" className="text-green" />
        {title}
      </li>
    );
  }
  const Mark = isSkipped ? CircleMinus : Circle;
  return (
    <li>
      <button
        ref={head}
        type="button"
        aria-expanded={isExpanded}
        onClick={onToggle}
        className={`${headClass} -outline-offset-2 active:bg-sunken`}
      >
        <Mark size={22} className="text-muted" />
        <span className={isSkipped ? 'flex-1 text-muted' : 'flex-1 font-medium'}>
          {isSkipped ? `${title} (skipped)` : title}
        </span>
        {!isExpanded && <ChevronDown size={20} className="text-muted" />}
      </button>
      {isExpanded && (
        <div className="flex flex-col gap-3 px-4 pb-3 text-sm">
          <p className="text-muted">{why}</p>
          {request && <p className="select-all rounded-control bg-sunken p-3">{request}</p>}
          <div className="flex flex-wrap justify-between gap-2">
            {page && (
              <Link href={page.href} prefetch={false} className={buttonClass()}>
                <LinkIcon />
                {page.label}
              </Link>
            )}
            {request && <Button onClick={() => copyText(request, 'the request')}>Copy the request</Button>}
            {step === 'link' && <ShareLinkButton label="Your link" />}
            <Button variant="quiet" busy={busy} onClick={() => run(toggleSkip)} className="min-w-touch">
              {isSkipped ? 'Undo skip' : 'Skip'}
            </Button>
          </div>
        </div>
      )}
    </li>
  );
}
