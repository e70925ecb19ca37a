import { standardPrivacyNotice } from '@/lib/domain/privacy-notice';
import { done, type Operation } from '../../platform/context';
import { currentNotice, readBusiness } from './business';
import { publishNotice } from './notices';

export const updateBusiness: Operation<'PUT /business'> = async (context, { body }) => {
  await context.transact(['team'], async (tx) => {
    const standard = standardPrivacyNotice(await readBusiness(tx));
    const { en, ms } = await currentNotice(tx);
    await tx.updateTable('business').set(body).execute();
    // The standard wording names the business and its contact. A text of the master's own is theirs to mend.
    if (en === standard.en && ms === standard.ms) await publishNotice(context, tx, standardPrivacyNotice(body));
  });
  return done;
};
