import { useState } from 'react';
import { Filters } from '@/components/shell/filters';
import { useClock } from '@/components/shell/use-clock';
import { SelectField } from '@/components/ui/select-field';
import { Sheet } from '@/components/ui/sheet';
import { apiUrl } from '@/lib/client/api';
import type { CaseFilter } from '@/lib/domain/case-filter';
import { paymentPeriods } from '@/lib/domain/desk/periods';
import { ExportButton } from '../lists/export-button';
import { AgentFilter, BranchFilter } from '../lists/people-filters';

export function ExportPaymentsSheet({ onClose }: { onClose: () => void }) {
  const periods = paymentPeriods(useClock().today);
  const [period, setPeriod] = useState(periods[0]);
  const [filter, setFilter] = useState<CaseFilter>({});
  const filtering = { filter, onChange: (changes: CaseFilter) => setFilter({ ...filter, ...changes }) };
  const query = { ...period?.dates, branch: filter.branch, lead: filter.assignee };
  return (
    <Sheet title="Export payments" onClose={onClose}>
      <p className="text-muted text-sm">
        Every payment, with monthly totals by lead and by branch. Choosing an agent keeps the cases that they lead.
      </p>
      <SelectField
        label="Paid in"
        options={periods.map(({ label }) => ({ value: label, label }))}
        value={period?.label}
        onChange={(event) => setPeriod(periods.find(({ label }) => label === event.target.value))}
      />
      <Filters {...filtering}>
        <BranchFilter {...filtering} />
        <AgentFilter {...filtering} />
      </Filters>
      <ExportButton href={apiUrl('GET /payments/toExcel', { query })} fileName="payments.xlsx" />
    </Sheet>
  );
}
