import { ApiError } from '@/lib/contract/errors';
import type { Operation, StaffContext } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { smallWebp } from '../../platform/files/images';
import { commit } from '../../platform/repeats/keys';
import { logoUrl } from './business';
import { readPicture } from './read-picture';
import { changeSettings } from './settings';

/** Three times the size at which it is shown. */
const BOX = { width: 480, height: 144 };

const saveLogo = (context: StaffContext, logo: string | null, seen: number | undefined) =>
  commit(context, ['team'], (tx) =>
    changeSettings(tx, seen, { logo }, () => ({ logo: 'The logo has been changed meanwhile' })),
  );

export const setLogo: Operation<'POST /business/logo'> = async (context, { query }) => {
  const logo = await readPicture(context, 'logo', (content) => smallWebp(content, BOX));
  await saveLogo(context, logo, query.version);
  return { url: logoUrl(logo) };
};

export const removeLogo: Operation<'DELETE /business/logo'> = (context, { query }) =>
  saveLogo(context, null, query.version);

export const getLogo: Operation<'GET /business/logo'> = async ({ db }) => {
  const business = await db.selectFrom('business').select('logo').executeTakeFirst();
  if (!business?.logo) throw new ApiError('not_found', 'This business has no logo');
  return fileResponse(Buffer.from(business.logo, 'base64'), {
    name: 'logo.webp',
    mediaType: 'image/webp',
    inline: true,
  });
};
