import { type ReactNode, useState } from 'react';
import { Button } from '@/components/ui/button';
import { Card } from '@/components/ui/card';

interface TableProps {
  title: string;
  head: string[];
  /** The first cell names the row. */
  rows: string[][];
  /** The rows are people or banks, whose names are not to be translated. */
  ofNames?: boolean;
}

function Table({ title, head, rows, ofNames }: TableProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a table that scrolls sideways must do so by keyboard too
    <section aria-label={`${title}, as a table`} tabIndex={0} className="scrolls-sideways">
      <table className="w-full whitespace-nowrap text-right text-sm tabular-nums">
        <thead className="text-muted">
          <tr>
            {head.map((label) => (
              <th key={label} scope="col" className="py-2 pl-3 font-medium first:pl-0 first:text-left">
                {label}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([name, ...cells]) => (
            <tr key={name} className="border-line border-t">
              <th scope="row" translate={ofNames ? 'no' : undefined} className="py-2 text-left font-normal">
                {name}
              </th>
              {cells.map((cell, column) => (
                <td key={head[column + 1]} translate="no" className="pl-3">
                  {cell}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** A chart, with the table of its figures behind it. */
export function ReportCard({ note, children, ...table }: TableProps & { note: string; children: ReactNode }) {
  const [asTable, setAsTable] = useState(false);
  const toggle = table.rows.length > 0 && (
    <Button variant="quiet" onClick={() => setAsTable(!asTable)}>
      {asTable ? 'Show chart' : 'Show table'}
    </Button>
  );
  return (
    <Card title={table.title} action={toggle}>
      <p className="mb-3 text-muted text-sm">{note}</p>
      {asTable ? <Table {...table} /> : children}
    </Card>
  );
}
