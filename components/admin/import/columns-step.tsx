import { Form } from '@/components/forms/form';
import { LeaveGuard } from '@/components/forms/leave-guard';
import type { Entry, FieldOf } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { Card } from '@/components/ui/card';
import { Checkbox } from '@/components/ui/checkbox';
import { SelectField } from '@/components/ui/select-field';
import type { ImportReview } from '@/lib/contract/endpoints/admin/import';
import { columnLabels, encodingLabels } from '@/lib/domain/import';
import { changesOf, columnField, entriesOf, readField, rulesOf, ticked } from './column-entries';
import { optionsOf, userOptions } from './options';
import type { StepProps } from './steps';
import { useStepForm } from './use-step-form';
import { counted } from './wording';

const MEANINGS = optionsOf(columnLabels).sort((a, b) => a.label.localeCompare(b.label, 'en'));

const DATE_ORDERS = [
  { value: ticked(false), label: 'Day first: 31/12/2024' },
  { value: ticked(true), label: 'Month first: 12/31/2024' },
];

function Tick({ label, entry: { value, onChange, ...entry } }: { label: string; entry: Entry }) {
  return (
    <Checkbox
      {...entry}
      label={label}
      value={ticked(true)}
      checked={Boolean(value)}
      onChange={({ target }) => onChange(ticked(target.checked))}
    />
  );
}

interface SheetProps {
  sheet: ImportReview['sheets'][number];
  index: number;
  field: FieldOf<string>;
}

function SheetCard({ sheet: { name, rows, columns }, index, field }: SheetProps) {
  const isRead = field(readField(index));
  return (
    <Card title={`${name === null ? 'Your file' : `Sheet ${name}`}: ${counted(rows, 'row')}`}>
      <div className="flex flex-col gap-4">
        {name !== null && <Tick label="Import this sheet" entry={isRead} />}
        {isRead.value &&
          columns.map(({ heading, examples }, column) => {
            const entry = field(columnField(index, column));
            const isEmpty = !heading && examples.length === 0 && !entry.error;
            return isEmpty ? null : (
              <SelectField
                key={entry.name}
                {...entry}
                label={heading || `Column ${column + 1}`}
                hint={examples.join(' · ')}
                placeholder="Do not import"
                options={MEANINGS}
              />
            );
          })}
      </div>
    </Card>
  );
}

export function ColumnsStep(props: StepProps) {
  const { review } = props;
  const form = useStepForm(props, {
    initial: entriesOf(review),
    rules: (entries) => rulesOf(review, entries),
    changes: (entries, touched) => changesOf(review, entries, touched),
    next: 'matches',
  });
  const { field } = form;
  const hasSheets = review.sheets.length > 0;
  return (
    <Form form={form} submitLabel={hasSheets ? 'Next' : 'Read it again'} subject="This import">
      <div>
        <h2 className="font-bold text-lg">Columns</h2>
        {hasSheets && <p className="text-muted text-sm">Check what each column of your file is read as.</p>}
      </div>
      {review.problem && <Banner tone="red">{review.problem}</Banner>}
      {review.sheets.map((sheet, index) => (
        <SheetCard key={sheet.name} {...{ sheet, index, field }} />
      ))}
      <Card title="How to read it">
        <div className="flex flex-col gap-4">
          <SelectField
            {...field('agent_id')}
            label="Rows without an agent go to"
            options={userOptions(review.users.filter(({ id, is_active }) => is_active || id === review.agent_id))}
          />
          <SelectField {...field('month_first')} label="Order of dates" options={DATE_ORDERS} />
          {review.is_csv && (
            <SelectField
              {...field('encoding')}
              label="Encoding"
              hint="Change this if names look garbled."
              placeholder="Automatic"
              options={optionsOf(encodingLabels)}
            />
          )}
          <Tick label="Save a row with a phone and no IC as a prospect" entry={field('takes_prospects')} />
        </div>
      </Card>
      <LeaveGuard form={form} />
    </Form>
  );
}
