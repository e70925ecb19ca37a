import type { ReactNode } from 'react';
import { ChoiceRow } from './choice-row';
import { rowListClass } from './infinite-list';

interface OneTapChoiceProps<Option> {
  label: string;
  options: Option[];
  labelOf: (option: Option) => ReactNode;
  chosen: Option | undefined;
  onChoose: (option: Option) => void;
  onDone: () => void;
}

/** For a sheet that closes with the choice. */
export function OneTapChoice<Option extends string>({
  label,
  options,
  labelOf,
  chosen,
  onChoose,
  onDone,
}: OneTapChoiceProps<Option>) {
  return (
    <fieldset aria-label={label} className={`${rowListClass} min-w-0`}>
      {options.map((option) => (
        <ChoiceRow
          key={option}
          type="radio"
          checked={option === chosen}
          readOnly
          onClick={() => {
            onChoose(option);
            onDone();
          }}
        >
          {labelOf(option)}
        </ChoiceRow>
      ))}
    </fieldset>
  );
}
