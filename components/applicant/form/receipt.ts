import { storedOnDevice } from '@/lib/client/stored';
import type { Answer } from '@/lib/contract/calls';
import type { SentDraft } from '@/lib/contract/endpoints/applicant/drafts';

/** An existing backend may tell neither the number nor a link. */
export type Receipt = Answer<'POST /loans'>['data'] & {
  /** It arrived before the applicant knew, by a try whose answer was lost or from another device. */
  isEarlier?: true;
};

const TOLD_KEY = 'application:told';

/** In the history entry, so that a reload still shows it and whoever opens the link anew gets a blank form. */
export function keepReceipt(receipt: Receipt | undefined): void {
  history.replaceState({ ...history.state, applicationReceipt: receipt }, '');
}

export const keptReceipt = (): Receipt | undefined => history.state?.applicationReceipt;

export const noteTold = ({ id }: Receipt) => storedOnDevice.write(TOLD_KEY, id);

export const wasTold = ({ id }: SentDraft) => storedOnDevice.read(TOLD_KEY) === id;
