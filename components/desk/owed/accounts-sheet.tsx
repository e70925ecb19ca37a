import { useState } from 'react';
import { ExportButton } from '@/components/cases/lists/export-button';
import { useClock } from '@/components/shell/use-clock';
import { SelectField } from '@/components/ui/select-field';
import { Sheet } from '@/components/ui/sheet';
import { apiUrl } from '@/lib/client/api';
import { formatMonth, monthBefore, monthOf } from '@/lib/domain/calendar';

/** As far back as records are kept by default. */
const MONTHS = 84;

function monthsUpTo(today: string): string[] {
  const months: string[] = [];
  for (let day = today; months.length < MONTHS; day = monthBefore(day).date_to) months.push(monthOf(day));
  return months;
}

export function AccountsSheet({ onClose }: { onClose: () => void }) {
  const { today } = useClock();
  const [month, setMonth] = useState(monthOf(today));
  return (
    <Sheet title="For the accountant" onClose={onClose}>
      <p className="text-muted text-sm">A month's invoices, receipts and credit notes, with the service tax in them.</p>
      <SelectField
        label="Issued in"
        options={monthsUpTo(today).map((value) => ({ value, label: formatMonth(value) }))}
        value={month}
        onChange={({ target }) => setMonth(target.value)}
      />
      <ExportButton href={apiUrl('GET /billing/toExcel', { query: { month } })} fileName={`billing_${month}.xlsx`} />
    </Sheet>
  );
}
