import { useId } from 'react';
import { ChoiceRow } from '@/components/ui/choice-row';
import { FieldError } from '@/components/ui/field';
import { rowListClass } from '@/components/ui/infinite-list';
import { SelectField } from '@/components/ui/select-field';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { statusKeys, statusLabel } from '@/lib/domain/statuses';
import { StatusTag } from '../status-tag';

interface StatusPickerProps {
  record: CaseDetail;
  next: string[];
  value: string;
  error?: string;
  onChange: (status: string) => void;
}

/** The pipeline's next steps and, apart from them, HQ's way to any other status. */
export function StatusPicker({ record, next, value, error, onChange }: StatusPickerProps) {
  const errorId = useId();
  const others = statusKeys.filter((status) => status !== record.status && !next.includes(status));
  return (
    <>
      <fieldset aria-describedby={error && errorId} className="min-w-0 space-y-1.5">
        <legend className="font-semibold text-sm">Status</legend>
        {next.length === 0 && <p className="text-muted text-sm">No status follows {statusLabel(record.status)}.</p>}
        <div className={`${rowListClass} empty:hidden`}>
          {next.map((status, index) => (
            <ChoiceRow
              key={status}
              type="radio"
              name="next_status"
              checked={status === value}
              aria-invalid={error && index === 0 ? true : undefined}
              onChange={() => onChange(status)}
            >
              <StatusTag status={status} />
            </ChoiceRow>
          ))}
        </div>
        {error && <FieldError id={errorId}>{error}</FieldError>}
      </fieldset>
      {record.rights.jump && (
        <SelectField
          label="Other status"
          note="(outside the pipeline)"
          placeholder="None"
          options={others.map((status) => ({ value: status, label: statusLabel(status) }))}
          value={next.includes(value) ? '' : value}
          onChange={(event) => onChange(event.target.value)}
        />
      )}
    </>
  );
}
