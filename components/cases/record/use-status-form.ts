import type { Entries } from '@/components/forms/entries';
import { required } from '@/components/forms/rules';
import { useForm } from '@/components/forms/use-form';
import { useFeature } from '@/components/shell/portal-context';
import { toast } from '@/components/ui/toast';
import { api, isKeyUsed, isUnconfirmed } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { MoneyField } from '@/lib/domain/application/fields';
import { amount as amountRule, optional } from '@/lib/domain/entries';
import { needsComment } from '@/lib/domain/pipeline';
import { isStatus } from '@/lib/domain/statuses';
import { type BankMomentName, bankMoment, bankMomentEntries } from '../banks/bank-moment';
import { isOverpayment, useOverpayment } from '../fees/use-overpayment';
import { type CaseProps, usePastDays } from '../use-case';
import { moneyEntries } from './edit-entries';

const MONEY_ASKED_AT: Record<string, MoneyField> = {
  loan_approved: 'approved_loan_amount',
  fees_collected: 'fee_collected',
};

export function useStatusForm({ record, reload }: CaseProps, onSaved: () => void, suggested?: string) {
  const params = { id: record.id };
  const next = useQuery('GET /loans/{id}/status', { params }, { revalidateOnFocus: true });
  const desk = useQuery('GET /loans/{id}/desk', useFeature('desk') && record.rights.edit_money ? { params } : null, {
    revalidateOnFocus: true,
  });
  const days = usePastDays(record);
  const overpayment = useOverpayment();
  const hasOwnRules = useFeature('status_tools');

  /** What else the sheet asks, once a status is chosen. */
  function askedWith(entries: Entries<BankMomentName | MoneyField | 'status'>) {
    const { status } = entries;
    const isKnown = hasOwnRules && isStatus(status);
    const money = isKnown && record.rights.edit_money ? MONEY_ASKED_AT[status] : undefined;
    return {
      money,
      commentNeeded: isKnown && needsComment(next.data?.data.includes(status) ? 'step' : 'jump', status),
      bank: bankMoment(desk.data?.data, days, entries),
    };
  }

  const form = useForm({
    initial: (typed) => ({
      // Only while it is a next step, or a colleague's move would turn it into a jump.
      status: suggested && next.data?.data.includes(suggested) ? suggested : '',
      comment: '',
      ...moneyEntries(record),
      ...bankMomentEntries(desk.data?.data, days.max, typed),
    }),
    // The older of the two, because each shows part of what the sheet asks.
    shown: { from: record.status, version: Math.min(record.version, desk.data?.data.version ?? record.version) },
    rules(entries) {
      const { money, commentNeeded, bank } = askedWith(entries);
      return {
        status: required('Please choose a status'),
        comment: commentNeeded && required('Please say why in a comment'),
        ...(money && { [money]: optional(amountRule) }),
        ...bank.rules,
      };
    },
    async submit(entries, touched, seen) {
      const { money, bank } = askedWith(entries);
      // A total that was only shown is no entry.
      const amount = money &&
        touched.includes(money) && {
          [money]: entries[money].trim(),
          above_agreed_fee: overpayment.isConfirmed(entries[money]),
        };
      const body = { status: entries.status, comment: entries.comment, ...seen, ...amount, ...bank.body };
      await api('PATCH /loans/{id}/update-status', { params, body });
    },
    reload,
    onDone(latest) {
      const hasStayed = latest?.status !== 'loan_rejected' && asked.bank.stillOpenAt.length > 0;
      toast.success(hasStayed ? 'Rejection recorded' : 'Application status updated');
      onSaved();
    },
    onFailure(error) {
      // Neither has failed: the sheet asks a question, or says that the answer is missing.
      if (isOverpayment(error) || isUnconfirmed(error) || isKeyUsed(error)) return;
      toast.danger("Can't update application status");
      form.set({ status: '' });
    },
  });
  const asked = askedWith(form.entries);

  return {
    form,
    asked,
    overpayment,
    fees: desk.data?.data.fees,
    /** Undefined until the banks are known too, so that no status is sent without the question that goes with it. */
    nextStatuses: desk.data || !(desk.isLoading || desk.error) ? next.data?.data : undefined,
    loadError: next.error ?? desk.error,
    isLoading: next.isValidating || desk.isValidating,
    loadAgain: () => Promise.all([next.mutate(), desk.mutate()]),
  };
}
