import { useState } from 'react';
import { Sheet } from '@/components/ui/sheet';
import type { DocumentRequest } from '@/lib/contract/endpoints/applicant/tracking';
import type { CaseDetail } from '@/lib/contract/endpoints/cases/record';
import { AskForm, TurnDownForm } from './request-forms';
import { SendMessage } from './send-message';

const TITLES = {
  link: 'Tracking link',
  ask: 'Ask for documents',
  turnDown: 'Turn down a file',
  remind: 'Tell the applicant',
};

export type Task = keyof typeof TITLES;

interface ChaseSheetProps {
  task: Task;
  loan: CaseDetail;
  waiting: DocumentRequest[];
  onChange: () => Promise<unknown>;
  onClose: () => void;
}

/** A request leads straight on to its message, because the applicant does not see it until they are told. */
export function ChaseSheet({ task: first, loan, waiting, onChange, onClose }: ChaseSheetProps) {
  const [task, setTask] = useState(first);

  async function onAsked() {
    await onChange();
    setTask('remind');
  }

  return (
    <Sheet title={TITLES[task]} onClose={onClose}>
      {task === 'ask' && <AskForm loan={loan} onAsked={onAsked} />}
      {task === 'turnDown' && <TurnDownForm loan={loan} onAsked={onAsked} />}
      {task === 'remind' && <SendMessage loan={loan} wanted={waiting} />}
      {task === 'link' && <SendMessage loan={loan} wanted={[]} onReplaced={onChange} />}
    </Sheet>
  );
}
