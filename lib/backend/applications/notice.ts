import { invalidFields } from '@/lib/contract/errors';
import type { Db } from '../platform/database/database';

export async function consentedNoticeId(db: Db, version: number | undefined): Promise<number> {
  const latest = db.selectFrom('privacy_notices').select('id').orderBy('id', 'desc').limit(1);
  const notice = await (version ? latest.where('id', '=', version) : latest).executeTakeFirst();
  if (!notice) throw invalidFields({ notice_version: 'There is no such version of the privacy notice' });
  return notice.id;
}
