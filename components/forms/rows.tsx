import { Plus, X } from 'lucide-react';
import { type ReactNode, useRef } from 'react';
import { flushSync } from 'react-dom';
import { Button } from '@/components/ui/button';
import { cardClass } from '@/components/ui/card';
import type { Entry } from './use-form';

type Texts<Row> = { [Name in keyof Row]: Row[Name] extends string ? Name : never }[keyof Row] & string;

interface RowsProps<Row> {
  /** The whole list is one entry, as JSON. */
  entry: Entry;
  /** The form's. That of a field is named like `debts.0.name`. */
  errors: Record<string, string | undefined>;
  /** What one row is. */
  thing: string;
  most: number;
  blank: Row;
  children: (field: (name: Texts<Row>) => Entry, row: Row, change: (changes: Partial<Row>) => void) => ReactNode;
}

/** A list within a form, to which rows are added and from which they are removed. */
export function Rows<Row extends object>({ entry, errors, thing, most, blank, children }: RowsProps<Row>) {
  const list = useRef<HTMLDivElement>(null);
  const rows: Row[] = JSON.parse(entry.value);
  const setRows = (next: Row[]) => entry.onChange(JSON.stringify(next));

  function add() {
    flushSync(() => setRows([...rows, blank]));
    list.current?.querySelector<HTMLElement>('fieldset:last-of-type input')?.focus();
  }

  return (
    <div ref={list} className="flex flex-col gap-3">
      {rows.map((row, index) => {
        const change = (changes: Partial<Row>) =>
          setRows(rows.map((each) => (each === row ? { ...row, ...changes } : each)));
        const field = (name: Texts<Row>): Entry => ({
          name: `${entry.name}.${index}.${name}`,
          value: String(row[name]),
          error: errors[`${entry.name}.${index}.${name}`],
          onChange: (typed) =>
            change({ [name]: typeof typed === 'string' ? typed : typed.target.value } as Partial<Row>),
        });
        const label = `${thing} ${index + 1}`;
        return (
          // biome-ignore lint/suspicious/noArrayIndexKey: a row has nothing but its place, and keeps no state
          <fieldset key={index} aria-label={label} className={`${cardClass} flex min-w-0 flex-col gap-3 px-3 pb-3`}>
            <div className="-mr-2 -mb-3 flex items-center justify-between font-semibold text-muted text-sm">
              <span className="first-letter:uppercase">{label}</span>
              <Button
                variant="icon"
                aria-label={`Remove ${label}`}
                // The next row moves up under the second tap of a double tap.
                onClick={({ detail }) => detail < 2 && setRows(rows.filter((each) => each !== row))}
              >
                <X size={20} />
              </Button>
            </div>
            {children(field, row, change)}
          </fieldset>
        );
      })}
      {rows.length < most && (
        <Button variant="secondary" onClick={add}>
          <Plus size={20} />
          Add a {thing}
        </Button>
      )}
    </div>
  );
}
