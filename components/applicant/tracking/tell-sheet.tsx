import { type ReactNode, useState } from 'react';
import type { CaseProps } from '@/components/cases/use-case';
import { FormSheet } from '@/components/forms/form-sheet';
import type { MessageKind } from '@/lib/domain/applicant/standard-texts';
import { SendMessage } from './send-message';

interface TellSheetProps extends CaseProps {
  paper: MessageKind;
  /** What comes first, if anything. It calls `onMade` once there is something to tell. */
  first?: { title: string; form: (onMade: () => void) => ReactNode };
  onClose: () => void;
}

/** Making a paper leads straight on to its message, because the client does not see it until they are told. */
export function TellSheet({ paper, first, record, reload, onClose }: TellSheetProps) {
  const [isMade, setIsMade] = useState(false);
  const step = isMade ? undefined : first;
  return (
    <FormSheet title={step?.title ?? 'Tell the applicant'} onClose={onClose}>
      {step?.form(() => setIsMade(true)) ?? (
        <SendMessage {...{ record, paper, reload }} wanted={[]} isForRequest={false} mayReplace={false} />
      )}
    </FormSheet>
  );
}
