import { useState } from 'react';
import { FormSheet } from '@/components/forms/form-sheet';
import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import type { DocumentType } from '@/lib/domain/documents';
import { AskForm, TurnDownForm } from './request-forms';
import { SendMessage } from './send-message';

const TITLES = {
  link: 'Tracking link',
  ask: 'Ask for documents',
  turnDown: 'Turn down a file',
  remind: 'Tell the applicant',
  tell: 'Tell the applicant',
};

export type Task = keyof typeof TITLES;

interface ApplicantSheetProps {
  task: Task;
  record: CaseDetail;
  waiting: DocumentRequest[];
  /** What a request begins with. */
  suggested?: DocumentType[];
  onChange: () => Promise<unknown>;
  onClose: () => void;
}

/** A request leads straight on to its message, because the applicant does not see it until they are told. */
export function ApplicantSheet({ task: first, record, waiting, suggested, onChange, onClose }: ApplicantSheetProps) {
  const [task, setTask] = useState(first);

  const asking = { record, reload: onChange, onAsked: () => setTask('remind') };

  return (
    <FormSheet title={TITLES[task]} onClose={onClose}>
      {task === 'ask' && <AskForm {...asking} suggested={suggested} />}
      {task === 'turnDown' && <TurnDownForm {...asking} />}
      {task !== 'ask' && task !== 'turnDown' && (
        // A text is made anew once the case has moved, so that no old news is sent.
        <SendMessage
          key={record.status}
          record={record}
          wanted={task === 'link' ? [] : waiting}
          isForRequest={task === 'remind'}
          mayReplace={task === 'link'}
          reload={onChange}
        />
      )}
    </FormSheet>
  );
}
