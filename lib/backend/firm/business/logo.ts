import { ApiError, invalidFields } from '@/lib/contract/errors';
import { readUploadedFile } from '@/lib/contract/upload/read-upload';
import type { Operation, StaffContext } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import { smallWebp } from '../../platform/files/images';
import { inspectFile } from '../../platform/files/inspect';
import { inTurn } from '../../platform/pool/turns';
import { commit, stopIfRepeated } from '../../platform/repeats/keys';
import { digest } from '../../platform/secrets';
import { logoUrl } from './business';
import { changeSettings } from './settings';

/** Three times the size at which it is shown. */
const BOX = { width: 480, height: 144 };

const saveLogo = (context: StaffContext, logo: string | null, seen: number | undefined) =>
  commit(context, ['team'], (tx) =>
    changeSettings(tx, seen, { logo }, () => ({ logo: 'The logo has been changed meanwhile' })),
  );

export const setLogo: Operation<'POST /business/logo'> = async (context, { query }) => {
  const { name, content } = await readUploadedFile(context.request);
  await stopIfRepeated(context, digest(content));
  const notAnImage = invalidFields({ file: 'The logo must be a JPG or PNG image' });
  const { kind } = await inspectFile({ name, content }).catch((error: ApiError) => {
    throw error.details?.problem === 'file_type' ? notAnImage : error;
  });
  if (kind !== 'image') throw notAnImage;

  const small = await inTurn('image', {}, () => smallWebp(content, BOX)).catch((error: ApiError) => {
    if (error.details?.problem !== 'too_large') throw error;
    throw invalidFields({ file: 'This image has too many pixels for a logo. Please choose a smaller one.' });
  });
  const logo = small.toString('base64');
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
