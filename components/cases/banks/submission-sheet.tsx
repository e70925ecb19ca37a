import { useState } from 'react';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { useForm } from '@/components/forms/use-form';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { api } from '@/lib/client/api';
import type { BankSubmission } from '@/lib/contract/endpoints/cases/banks';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { isAccepted } from '@/lib/domain/desk/bank-status';
import { checkedInSubmission, submissionForm } from '@/lib/domain/desk/forms';
import { type DeskSheetProps, usePastDays } from '../use-case';
import { AnswerFields, answerChoices, answerOf } from './answer-fields';
import { BankField, SendingFields } from './bank-fields';
import { announceWithEffect } from './effect';
import { newSending, sendingOf } from './entries';
import { NoAgreementWarning } from './no-agreement-warning';

export function SubmissionSheet({
  record,
  desk,
  opened,
  reload,
  onClose,
}: DeskSheetProps & { opened?: BankSubmission }) {
  const days = usePastDays(record);
  // One that has been removed meanwhile stays on screen as it was opened.
  const submission = desk.submissions.find(({ id }) => id === opened?.id) ?? opened;
  const [removing, setRemoving] = useState<{ version: number }>();
  const params = submission && { id: record.id, submission: submission.id };

  function announce(done: string, latest: CaseDetail | undefined) {
    announceWithEffect(done, record, latest);
    onClose();
  }

  const form = useForm({
    initial: {
      ...(submission ? sendingOf(submission) : newSending(desk, days.max)),
      ...answerOf(submission, days.max),
    },
    shown: desk.version,
    choices: answerChoices,
    rules(entries, touched) {
      const all = Object.entries(submissionForm(days, entries));
      return Object.fromEntries(all.filter(([name]) => !submission || checkedInSubmission(touched).includes(name)));
    },
    submit: (entries, touched, version) =>
      params
        ? api('PATCH /loans/{id}/submissions/{submission}', { params, body: { ...only(entries, touched), version } })
        : api('POST /loans/{id}/submissions', { params: { id: record.id }, body: { ...entries, version } }),
    reload,
    onDone: (latest) => announce('Submission saved', latest),
  });
  const { field } = form;
  const accepts = form.entries.outcome === 'approved' && form.entries.offer_answer === 'accepted';
  const displaced = accepts && desk.submissions.find((other) => other.id !== submission?.id && isAccepted(other));

  return (
    <FormSheet title={submission?.bank ?? 'Add bank'} onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="This case" adds={submission ? undefined : 'submission'}>
        {submission ? <AnswerFields {...{ field, days }} /> : <NoAgreementWarning record={record} />}
        <BankField {...field('bank')} />
        <SendingFields {...{ field, days }} />
        {!submission && <AnswerFields {...{ field, days }} />}
        {displaced && <Banner tone="amber">The offer from {displaced.bank} will be marked as not taken.</Banner>}
      </Form>
      {submission && (
        <Button variant="danger" onClick={() => setRemoving({ version: form.seen })}>
          Remove
        </Button>
      )}
      {removing && params && (
        <ConfirmSheet
          title="Remove this submission?"
          confirmLabel="Remove"
          request={() => api('DELETE /loans/{id}/submissions/{submission}', { params, query: removing })}
          reload={reload}
          onDone={(latest) => announce('Submission removed', latest)}
          onClose={() => setRemoving(undefined)}
        >
          This is for a mistake. If the file did go to {submission.bank}, mark it as withdrawn instead.
        </ConfirmSheet>
      )}
    </FormSheet>
  );
}
