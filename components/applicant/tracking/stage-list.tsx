import { Check } from 'lucide-react';
import { classNames } from '@/components/ui/class-names';
import { stages } from '@/lib/domain/statuses';
import { useApplicantTexts } from '../frame/applicant-page';

export function StageList({ current }: { current: (typeof stages)[number] }) {
  const texts = useApplicantTexts();
  const reached = stages.indexOf(current);
  return (
    <ol className="flex flex-col gap-3">
      {stages.map((stage, index) => (
        <li
          key={stage}
          aria-current={stage === current ? 'step' : undefined}
          className={classNames('flex gap-3 aria-[current]:font-semibold', index > reached && 'text-muted')}
        >
          <span
            className={classNames(
              'grid size-[1.5rem] flex-none place-items-center rounded-full font-semibold text-sm',
              index < reached && 'bg-brand-soft text-brand',
              index === reached && 'bg-brand text-on-brand',
              index > reached && 'bg-sunken',
            )}
          >
            {index < reached ? <Check size={16} role="img" aria-label={texts.done} /> : index + 1}
          </span>
          {texts.tracking.stages[stage]}
        </li>
      ))}
    </ol>
  );
}
