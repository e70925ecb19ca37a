import { Button } from '@/components/ui/button';
import type { Entry } from './use-form';

/** The likely entries of the field above, by label: a tap each. */
export function QuickChoices({ choices, value, onChange }: Entry & { choices: Record<string, string> }) {
  return (
    <div className="-mt-2 flex flex-wrap gap-2 text-sm">
      {Object.entries(choices).map(([label, choice]) => (
        <Button
          key={label}
          variant="secondary"
          aria-pressed={value === choice}
          onClick={() => onChange(choice)}
          className="grow px-2! aria-pressed:border-brand aria-pressed:bg-brand-soft aria-pressed:text-brand"
        >
          {label}
        </Button>
      ))}
    </div>
  );
}
