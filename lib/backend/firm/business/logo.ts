import { ApiError, invalidFields } from '@/lib/contract/errors';
import { readUploadedFile } from '@/lib/contract/upload/read-upload';
import { done, type Operation } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { smallWebp } from '../../platform/files/images';
import { inspectFile } from '../../platform/files/inspect';
import { inTurn } from '../../platform/pool/turns';
import { logoUrl } from './business';

/** Three times the size at which it is shown. */
const BOX = { width: 480, height: 144 };

export const setLogo: Operation<'POST /business/logo'> = async ({ db, request }) => {
  const { name, content } = await readUploadedFile(request);
  const notAnImage = invalidFields({ file: 'The logo must be a JPG or PNG image' });
  const { kind } = await inspectFile({ name, read: async () => content }).catch((error: ApiError) => {
    throw error.details?.problem === 'file_type' ? notAnImage : error;
  });
  if (kind !== 'image') throw notAnImage;

  const logo = (await inTurn('image', {}, () => smallWebp(content, BOX))).toString('base64');
  await db.updateTable('business').set({ logo }).execute();
  return { url: logoUrl(logo) };
};

export const removeLogo: Operation<'DELETE /business/logo'> = async ({ db }) => {
  await db.updateTable('business').set({ logo: null }).execute();
  return done;
};

export const getLogo: Operation<'GET /business/logo'> = async ({ db }) => {
  const business = await db.selectFrom('business').select('logo').executeTakeFirst();
  if (!business?.logo) throw new ApiError('not_found', 'This business has no logo');
  return fileResponse(Buffer.from(business.logo, 'base64'), {
    name: 'logo.webp',
    mediaType: 'image/webp',
    inline: true,
  });
};
