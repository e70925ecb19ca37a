import { ApiError } from '@/lib/contract/errors';

const messages = {
  locked: 'This PDF is locked with a password',
  damaged: 'This file is damaged, so it cannot be shown',
  too_large: 'This file is too large to be shown here. Please download it.',
  slow: 'This file took too long to read. Please try again.',
};

export type Reason = keyof typeof messages;

/** Why the portal cannot look into an image or a PDF. Only `slow` may be otherwise on another try. */
export class Unreadable extends ApiError {
  constructor(readonly reason: Reason) {
    super(reason === 'slow' ? 'timeout' : 'invalid', messages[reason], { problem: reason });
  }
}
