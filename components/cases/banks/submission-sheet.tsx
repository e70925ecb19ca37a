import { useState } from 'react';
import { ConfirmSheet } from '@/components/forms/confirm-sheet';
import { usePastDays } from '@/components/forms/date-field';
import { FormSheet } from '@/components/forms/form-sheet';
import { Button } from '@/components/ui/button';
import { api } from '@/lib/client/api';
import { submissionForm } from '@/lib/domain/desk/forms';
import type { DeskSheetProps, Submission } from '../use-case';
import { AnswerFields, answerOf } from './answer-fields';
import { BankField, SendingFields } from './bank-fields';
import { newSending, sendingOf } from './entries';
import { NoAgreementWarning } from './no-agreement-warning';

export function SubmissionSheet({ record, desk, submission, ...sheet }: DeskSheetProps & { submission?: Submission }) {
  const days = usePastDays(record);
  const [removing, setRemoving] = useState(false);
  const params = submission && { id: record.id, submission: submission.id };

  if (removing && params) {
    return (
      <ConfirmSheet
        {...sheet}
        title="Remove this submission?"
        confirmLabel="Remove"
        request={() => api('DELETE /loans/{id}/submissions/{submission}', { params })}
        doneText="Submission removed"
      >
        This is for a mistake. If the file did go to {submission.bank}, mark it as withdrawn instead.
      </ConfirmSheet>
    );
  }
  return (
    <FormSheet
      {...sheet}
      title={submission?.bank ?? 'Add bank'}
      initial={{
        ...(submission ? sendingOf(submission) : newSending(desk, days.max)),
        ...answerOf(submission, days.max),
      }}
      rules={(entries) => submissionForm(days, entries)}
      save={(body) =>
        params
          ? api('PUT /loans/{id}/submissions/{submission}', { params, body })
          : api('POST /loans/{id}/submissions', { params: { id: record.id }, body })
      }
      savedText="Submission saved"
      footer={
        submission && (
          <Button variant="danger" onClick={() => setRemoving(true)}>
            Remove
          </Button>
        )
      }
    >
      {(entry) => (
        <>
          {submission ? <AnswerFields {...{ entry, days }} /> : <NoAgreementWarning record={record} />}
          <BankField {...entry('bank')} />
          <SendingFields {...{ entry, days }} />
          {!submission && <AnswerFields {...{ entry, days }} />}
        </>
      )}
    </FormSheet>
  );
}
