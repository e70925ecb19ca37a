import { TriangleAlert } from 'lucide-react';
import { useState } from 'react';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { useFeature } from '@/components/shell/portal-context';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { RowsSkeleton } from '@/components/ui/infinite-list';
import { MoneyField } from '@/components/ui/money-field';
import { Sheet } from '@/components/ui/sheet';
import { TextArea } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { messageOf } from '@/lib/client/failures';
import { useQuery } from '@/lib/client/use-query';
import type { MoneyField as MoneyName } from '@/lib/domain/application/fields';
import { moneyLabels } from '@/lib/domain/application/labels';
import { parseMoney } from '@/lib/domain/money';
import { goesToBank, needsComment } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { moneyEntries } from '../edit/draft';
import { SavingOverlay } from '../saving-overlay';
import { StatusPicker } from './status-picker';
import type { CaseProps } from './use-case';

const MONEY_ASKED_AT: Record<string, MoneyName> = {
  loan_approved: 'approved_loan_amount',
  fees_collected: 'fee_collected',
};

export function StatusSheet({ loan, reload, onClose }: CaseProps & { onClose: () => void }) {
  const params = { id: loan.id };
  const next = useQuery('GET /loans/{id}/status', { params });
  const [status, setStatus] = useState('');
  const [amounts, setAmounts] = useState(() => moneyEntries(loan));
  const [failure, setFailure] = useState<string>();

  const ownRules = useFeature('status_tools') && isStatus(status);
  const commentNeeded = ownRules && needsComment(next.data?.data.includes(status) ? 'step' : 'jump', status);
  const moneyName = ownRules && loan.rights.edit_money ? MONEY_ASKED_AT[status] : undefined;
  const amount = moneyName && amounts[moneyName].trim();

  const form = useForm({
    names: ['status', 'comment', 'approved_loan_amount', 'fee_collected'],
    validate: ({ comment }) => ({
      status: !status && 'Please choose a status',
      comment: commentNeeded && check(comment, 'Please say why in a comment'),
      ...(amount && { [moneyName]: check(amount, '', parseMoney) }),
    }),
    async submit({ comment }) {
      setFailure(undefined);
      const body = { status, comment, from: loan.status, ...(amount && { [moneyName]: amount }) };
      await api('PATCH /loans/{id}/update-status', { params, body });
      await reload();
      toast.success('Application status updated');
      onClose();
    },
    onFailure(error) {
      toast.danger("Can't update application status");
      setFailure(messageOf(error));
      setStatus('');
      reload();
    },
  });

  return (
    <Sheet title="Update Application" onClose={onClose}>
      <form {...form.props}>
        {next.data && (
          <StatusPicker
            loan={loan}
            next={next.data.data}
            value={status}
            error={status ? undefined : form.field('status').error}
            onChange={setStatus}
          />
        )}
        {!next.data && !next.error && <RowsSkeleton />}
        {!next.data && next.error && (
          <>
            <Banner tone="red">{next.error.message}</Banner>
            <Button variant="secondary" busy={next.isValidating} onClick={() => next.mutate()}>
              Try again
            </Button>
          </>
        )}
        {isStatus(status) && goesToBank(status) && loan.agreement_was_signed === false && (
          <Banner tone="amber" icon={TriangleAlert}>
            No agreement has been signed on this case. You may not be able to collect a fee.
          </Banner>
        )}
        {moneyName && (
          <MoneyField
            {...form.field(moneyName)}
            label={moneyLabels[moneyName]}
            note="(optional)"
            value={amounts[moneyName]}
            onChange={(entry) => setAmounts({ ...amounts, [moneyName]: entry })}
          />
        )}
        <TextArea {...form.field('comment')} label="Comment" note={commentNeeded ? undefined : '(optional)'} rows={2} />
        {failure && <Banner tone="red">{failure}</Banner>}
        <Button type="submit" busy={form.busy}>
          Update Status
        </Button>
      </form>
      {form.busy && <SavingOverlay />}
    </Sheet>
  );
}
