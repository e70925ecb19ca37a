import { deleteExpiredLogins } from './account/logins';
import { deleteExpiredResetLinks } from './account/reset-links';
import { sendResetMail } from './account/reset-mail';
import { deleteOldIdempotencyKeys } from './applications/idempotency';
import { sendDueReminders } from './desk/follow-ups/remind';
import { deleteUnusedFiles } from './documents/clean-up';
import { deleteExpiredDrafts } from './drafts/delete';
import { HOUR } from './platform/durations';
import type { Job } from './platform/jobs';
import { sendDueMessages } from './platform/outbox';
import { deleteEndedWindows } from './platform/rate-limits';
import { privacyJobs } from './privacy/jobs';
import { queuePushes } from './push/queue';
import { sendPush } from './push/send';

import { applicantSenders } from './tracking/mail';

const senders = {
  ...applicantSenders,
  push: sendPush,
  password_reset: sendResetMail,
};

export const jobs: Job[] = [
  { name: 'send-reminders', run: sendDueReminders },
  { name: 'queue-pushes', run: queuePushes },
  { name: 'send-messages', run: (services) => sendDueMessages(services, senders) },
  { name: 'delete-expired-drafts', every: HOUR, run: deleteExpiredDrafts },
  { name: 'delete-unused-files', every: HOUR, run: deleteUnusedFiles },
  { name: 'delete-expired-logins', every: HOUR, run: deleteExpiredLogins },
  { name: 'delete-expired-reset-links', every: HOUR, run: deleteExpiredResetLinks },
  { name: 'delete-old-idempotency-keys', every: HOUR, run: deleteOldIdempotencyKeys },
  { name: 'delete-ended-rate-windows', every: HOUR, run: deleteEndedWindows },
  ...privacyJobs,
];
