import { ChoiceRow } from '@/components/ui/choice-row';
import { rowListClass } from '@/components/ui/infinite-list';

interface PickerOptionsProps {
  label: string;
  options: { id: number; name: string; branch_name?: string | null }[];
  selected: number[];
  multiple?: boolean;
  onTap: (id: number) => void;
}

export function PickerOptions({ label, options, selected, multiple, onTap }: PickerOptionsProps) {
  return (
    <fieldset aria-label={label} className={`${rowListClass} min-w-0`}>
      {options.map(({ id, name, branch_name }) => (
        // On click, because a radio button that is selected reports no change when it is tapped again.
        <ChoiceRow
          key={id}
          type={multiple ? 'checkbox' : 'radio'}
          name={label}
          checked={selected.includes(id)}
          readOnly
          onClick={() => onTap(id)}
        >
          <span className="block font-medium">{name}</span>
          {branch_name && <span className="block text-muted text-sm">{branch_name}</span>}
        </ChoiceRow>
      ))}
    </fieldset>
  );
}
