import { useState } from 'react';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { useForm } from '@/components/forms/use-form';
import { api } from '@/lib/client/api';
import type { Statement } from '@/lib/contract/endpoints/desk/commissions';
import { formatMonth } from '@/lib/domain/calendar';
import { formatRinggit } from '@/lib/domain/money';

interface MarkPaidSheetProps {
  statement: Statement;
  reload: () => Promise<unknown>;
  onClose: () => void;
}

export function MarkPaidSheet({ statement: { id, name, month, total: latest }, reload, onClose }: MarkPaidSheetProps) {
  // A total that changes beneath the sheet is not taken over until a refusal has said so.
  const [total, setTotal] = useState(latest);
  const form = useForm({
    initial: {},
    submit: () =>
      api('POST /commissions/{id}/{month}/paid', { params: { id, month }, body: { total } }).then(() => 'Marked paid'),
    reload,
    onDone: onClose,
  });
  if (form.changedMeanwhile && total !== latest) setTotal(latest);
  return (
    <FormSheet title="Mark paid?" onClose={onClose}>
      <Form form={form} submitLabel={`Mark ${formatRinggit(total)} paid`} subject="The statement">
        <p className="text-center text-muted">
          This closes {formatMonth(month)} for <span translate="no">{name}</span>, for good. What comes or is taken back
          later lands in the next month.
          {total.startsWith('-') && ' The total is negative, so mark it once that has been repaid or deducted.'}
        </p>
      </Form>
    </FormSheet>
  );
}
