import { hasStandardWording, standardPrivacyNotice } from '@/lib/domain/privacy-notice';
import { HOUR } from '../../platform/durations';
import type { Task } from '../../platform/tasks/task';
import { currentNotice, findBusiness } from './business';
import { publishNotice } from './notices';

/** An upgrade or a restored backup can leave a firm with an earlier standard wording. */
export const renewStandardNotice: Task = {
  kind: 'renew_standard_notice',
  label: 'Renewing the standard privacy notice',
  every: HOUR,
  run: ({ transact, now }) =>
    transact(['team'], async (tx) => {
      const business = await findBusiness(tx);
      if (business && hasStandardWording(await currentNotice(tx), business)) {
        await publishNotice(tx, standardPrivacyNotice(business), null, now());
      }
    }),
};
