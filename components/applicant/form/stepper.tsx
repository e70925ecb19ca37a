import { classNames } from '@/components/ui/class-names';
import { type Step, steps } from '@/lib/domain/application/fields';
import { fillTemplate } from '@/lib/domain/text';
import { useApplicantTexts } from '../frame/applicant-page';

export function Stepper({ current }: { current: Step }) {
  const texts = useApplicantTexts();
  const reached = steps.indexOf(current);
  return (
    <ol aria-label={texts.progress} className="flex flex-wrap gap-1.5 text-xs">
      {steps.map((step, index) => (
        <li
          key={step}
          aria-current={step === current ? 'step' : undefined}
          className={classNames(
            'flex-1 whitespace-nowrap before:mb-1 before:block before:h-1 before:rounded-full',
            index <= reached ? 'text-brand before:bg-brand aria-[current]:font-semibold' : 'text-muted before:bg-line',
          )}
        >
          {step === 'review' ? (
            texts.done
          ) : (
            <StepName template={texts.step} number={index + 1} spelled={step === current} />
          )}
        </li>
      ))}
    </ol>
  );
}

// Six times "Langkah" does not fit a phone, so a name that long is spelled out for the current step alone.
const LONGEST_NAME = 7;

function StepName({ template, number, spelled }: { template: string; number: number; spelled: boolean }) {
  const name = fillTemplate(template, { number });
  if (spelled || name.length <= LONGEST_NAME) return name;
  return (
    <>
      <span className="sr-only">{name}</span>
      <span aria-hidden>{number}</span>
    </>
  );
}
