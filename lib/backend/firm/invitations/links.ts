import { formatInstant } from '@/lib/domain/business-time';
import { invitationLink, invitationText } from '@/lib/domain/invitations';
import type { Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { digest, newToken } from '../../platform/secrets';
import { readBusiness } from '../business/business';
import { findUser } from '../team/users/read';
import type { StoredInvitation } from './stored';

/** A further link, with the text that brings it. Needs the lock `team`. */
export async function newLink({ settings }: Services, tx: Db, { id, name, sender_id, expires_at }: StoredInvitation) {
  const token = newToken();
  await tx
    .insertInto('invitation_links')
    .values({ token_hash: digest(token), invitation_id: id, sender_id, expires_at })
    .execute();
  const url = invitationLink(settings.appUrl, token);
  const text = invitationText({
    name,
    sender: (await findUser(tx, sender_id)).name,
    business: (await readBusiness(tx)).name,
    link: url,
    until: formatInstant(expires_at, settings.timeZone),
  });
  return { url, text };
}
