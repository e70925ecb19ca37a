export interface SelectionMode {
  multiple?: boolean;
  /** Whether tapping what is selected takes it out again. */
  clearable?: boolean;
}

export function afterTap(selected: number[], id: number, { multiple, clearable }: SelectionMode): number[] {
  if (selected.includes(id)) return clearable ? selected.filter((other) => other !== id) : selected;
  return multiple ? [...selected, id] : [id];
}

/** A picker's value is an id, or several with commas between them. */
export function idsIn(value: string | undefined): number[] {
  return value ? value.split(',').map(Number) : [];
}
