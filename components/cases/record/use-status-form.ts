import { useState } from 'react';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { useFeature } from '@/components/shell/portal-context';
import { toast } from '@/components/ui/toast';
import { api, messageOf } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { MoneyField } from '@/lib/domain/application/fields';
import { groupThousands, parseMoney } from '@/lib/domain/money';
import { needsComment } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { useBankMoment } from '../banks/use-bank-moment';
import type { CaseProps } from '../use-case';
import { moneyEntries } from './edit-entries';

const MONEY_ASKED_AT: Record<string, MoneyField> = {
  loan_approved: 'approved_loan_amount',
  fees_collected: 'fee_collected',
};

export function useStatusForm({ record, reload }: CaseProps, onSaved: () => void) {
  const params = { id: record.id };
  const next = useQuery('GET /loans/{id}/status', { params });
  const desk = useQuery('GET /loans/{id}/desk', useFeature('desk') && record.rights.edit_money ? { params } : null);
  const [status, setStatus] = useState('');
  const [typedAmounts, setTypedAmounts] = useState<Partial<Record<MoneyField, string>>>({});
  const [failure, setFailure] = useState<string>();
  const bank = useBankMoment(record, desk.data?.data, status);

  const ownRules = useFeature('status_tools') && isStatus(status);
  const commentNeeded = ownRules && needsComment(next.data?.data.includes(status) ? 'step' : 'jump', status);
  const moneyName = ownRules && record.rights.edit_money ? MONEY_ASKED_AT[status] : undefined;
  const offered = bank.answered?.offer_amount;
  const amounts = {
    ...moneyEntries(record),
    ...(offered && { approved_loan_amount: groupThousands(offered) }),
    ...typedAmounts,
  };
  const amount = moneyName && amounts[moneyName].trim();

  const form = useForm({
    names: ['status', 'comment', 'approved_loan_amount', 'fee_collected'],
    validate: ({ comment }) => ({
      status: !status && 'Please choose a status',
      comment: commentNeeded && check(comment, 'Please say why in a comment'),
      ...(amount && { [moneyName]: check(amount, '', parseMoney) }),
      ...bank.complaints(),
    }),
    async submit({ comment }) {
      setFailure(undefined);
      const body = { status, comment, from: record.status, ...(amount && { [moneyName]: amount }), ...bank.body };
      await api('PATCH /loans/{id}/update-status', { params, body });
      const hasStayed = (await reload())?.status === record.status && bank.stillOpenAt.length > 0;
      toast.success(hasStayed ? 'Rejection recorded' : 'Application status updated');
      onSaved();
    },
    onFailure(error) {
      toast.danger("Can't update application status");
      setFailure(messageOf(error));
      setStatus('');
      reload();
    },
  });

  return {
    form,
    status,
    setStatus,
    commentNeeded,
    failure,
    bank,
    fees: desk.data?.data.fees,
    /** Undefined until the banks are known too, so that no status is sent without the question that goes with it. */
    nextStatuses: desk.data || !(desk.isLoading || desk.error) ? next.data?.data : undefined,
    loadError: next.error ?? desk.error,
    isLoading: next.isValidating || desk.isValidating,
    loadAgain: () => Promise.all([next.mutate(), desk.mutate()]),
    money: moneyName && {
      name: moneyName,
      value: amounts[moneyName],
      error: form.errors[moneyName],
      onChange: (entry: string) => setTypedAmounts({ ...typedAmounts, [moneyName]: entry }),
    },
  };
}
