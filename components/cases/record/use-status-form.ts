import type { Entries } from '@/components/forms/entries';
import { required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { useFeature } from '@/components/shell/portal-context';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { MoneyField } from '@/lib/domain/application/fields';
import { amount as amountRule, optional } from '@/lib/domain/entries';
import { needsComment } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { type BankMomentName, bankMoment, bankMomentEntries } from '../banks/bank-moment';
import { type CaseProps, usePastDays } from '../use-case';
import { moneyEntries } from './edit-entries';

const MONEY_ASKED_AT: Record<string, MoneyField> = {
  loan_approved: 'approved_loan_amount',
  fees_collected: 'fee_collected',
};

export function useStatusForm({ record, reload }: CaseProps, onSaved: () => void) {
  const params = { id: record.id };
  const next = useQuery('GET /loans/{id}/status', { params });
  const desk = useQuery('GET /loans/{id}/desk', useFeature('desk') && record.rights.edit_money ? { params } : null);
  const days = usePastDays(record);
  const hasOwnRules = useFeature('status_tools');

  /** What else the sheet asks, once a status is chosen. */
  function askedWith(entries: Entries<BankMomentName | MoneyField | 'status'>) {
    const { status } = entries;
    const isKnown = hasOwnRules && isStatus(status);
    const money = isKnown && record.rights.edit_money ? MONEY_ASKED_AT[status] : undefined;
    return {
      money,
      amount: money && entries[money].trim() ? { [money]: entries[money].trim() } : {},
      commentNeeded: isKnown && needsComment(next.data?.data.includes(status) ? 'step' : 'jump', status),
      bank: bankMoment(desk.data?.data, days, entries),
    };
  }

  const form = useForm({
    initial: (typed) => ({
      status: '',
      comment: '',
      ...moneyEntries(record),
      ...bankMomentEntries(desk.data?.data, days.max, typed),
    }),
    rules(entries) {
      const { money, commentNeeded, bank } = askedWith(entries);
      return {
        status: required('Please choose a status'),
        comment: commentNeeded && required('Please say why in a comment'),
        ...(money && { [money]: optional(amountRule) }),
        ...bank.rules,
      };
    },
    async submit(entries) {
      const { amount, bank } = askedWith(entries);
      const body = { status: entries.status, comment: entries.comment, from: record.status, ...amount, ...bank.body };
      await api('PATCH /loans/{id}/update-status', { params, body });
    },
    reload,
    onDone(latest) {
      const hasStayed = latest?.status === record.status && asked.bank.stillOpenAt.length > 0;
      toast.success(hasStayed ? 'Rejection recorded' : 'Application status updated');
      onSaved();
    },
    onFailure() {
      toast.danger("Can't update application status");
      form.set({ status: '' });
    },
  });
  const asked = askedWith(form.entries);

  return {
    form,
    asked,
    fees: desk.data?.data.fees,
    /** Undefined until the banks are known too, so that no status is sent without the question that goes with it. */
    nextStatuses: desk.data || !(desk.isLoading || desk.error) ? next.data?.data : undefined,
    loadError: next.error ?? desk.error,
    isLoading: next.isValidating || desk.isValidating,
    loadAgain: () => Promise.all([next.mutate(), desk.mutate()]),
  };
}
