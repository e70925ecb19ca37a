import { useState } from 'react';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { useForm } from '@/components/forms/use-form';
import { Button } from '@/components/ui/button';
import { api } from '@/lib/client/api';
import type { BankSubmission } from '@/lib/contract/endpoints/cases/banks';
import { submissionForm } from '@/lib/domain/desk/forms';
import { type DeskSheetProps, usePastDays } from '../use-case';
import { AnswerFields, answerOf } from './answer-fields';
import { BankField, SendingFields } from './bank-fields';
import { newSending, sendingOf } from './entries';
import { NoAgreementWarning } from './no-agreement-warning';

export function SubmissionSheet({
  record,
  desk,
  submission,
  reload,
  onClose,
}: DeskSheetProps & { submission?: BankSubmission }) {
  const days = usePastDays(record);
  const [removing, setRemoving] = useState(false);
  const params = submission && { id: record.id, submission: submission.id };
  const form = useForm({
    initial: {
      ...(submission ? sendingOf(submission) : newSending(desk, days.max)),
      ...answerOf(submission, days.max),
    },
    rules: (entries) => submissionForm(days, entries),
    async submit(body) {
      if (params) await api('PUT /loans/{id}/submissions/{submission}', { params, body });
      else await api('POST /loans/{id}/submissions', { params: { id: record.id }, body });
      return 'Submission saved';
    },
    reload,
    onDone: onClose,
  });
  const { field } = form;

  return (
    <FormSheet title={submission?.bank ?? 'Add bank'} onClose={onClose}>
      <Form form={form} submitLabel="Save">
        {submission ? <AnswerFields {...{ field, days }} /> : <NoAgreementWarning record={record} />}
        <BankField {...field('bank')} />
        <SendingFields {...{ field, days }} />
        {!submission && <AnswerFields {...{ field, days }} />}
      </Form>
      {submission && (
        <Button variant="danger" onClick={() => setRemoving(true)}>
          Remove
        </Button>
      )}
      {removing && params && (
        <ConfirmSheet
          title="Remove this submission?"
          confirmLabel="Remove"
          request={() => api('DELETE /loans/{id}/submissions/{submission}', { params })}
          doneText="Submission removed"
          reload={reload}
          onDone={onClose}
          onClose={() => setRemoving(false)}
        >
          This is for a mistake. If the file did go to {submission.bank}, mark it as withdrawn instead.
        </ConfirmSheet>
      )}
    </FormSheet>
  );
}
