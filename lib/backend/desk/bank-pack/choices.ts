import { invalidFields } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { documentTypes } from '@/lib/domain/documents';
import { type CaseFile, filesOfCase } from '../../cases/documents/stored-files';
import type { Context } from '../../platform/context';
import type { Bitmap } from '../../platform/files/images';
import { withPdfium } from '../../platform/pdf/with-pdfium';
import { askerOf } from '../../platform/pool/turns';
import type { DrawMark } from './id-copy-mark.worker';

export type PackRequest = Input<'POST /loans/{id}/bank-pack'>['body'];

/** In the order of the pack. */
export async function chosenFiles(
  { db }: Context,
  caseId: number,
  { files: ids, turned_down: seen }: PackRequest,
): Promise<CaseFile[]> {
  const files = await filesOfCase(db, caseId);
  if (ids?.some((id) => !files.some((file) => file.id === id))) {
    throw invalidFields({ files: 'One of the chosen documents is no longer on this case' });
  }
  const chosen = files.filter((file) => (ids ? ids.includes(file.id) : file.turned_down_at === null));
  const unseen = seen && chosen.find((file) => file.turned_down_at !== null && !seen.includes(file.id));
  if (unseen) throw invalidFields({ files: `${unseen.name} has just been turned down. Please check the list again` });
  return documentTypes.flatMap((type) => chosen.filter((file) => file.document_type === type));
}

/** Gives a function for what was chosen for each document, to be called within a turn of the pool. */
export function choicesFor(context: Context, { bank, passwords }: PackRequest) {
  const { fontsDir } = context.settings;
  let mark: Bitmap | undefined;
  return async ({ id, document_type }: CaseFile) => {
    const password = passwords?.[id];
    if (!bank || document_type !== 'id_card') return { password };
    mark ??= await withPdfium<DrawMark>('id-copy-mark', { fontsDir, bank }, { asker: askerOf(context) });
    return { password, mark };
  };
}

export function refuseWrongPasswords(locked: CaseFile[], { passwords }: PackRequest): void {
  const refused = locked.filter(({ id }) => passwords?.[id]);
  if (refused.length === 0) return;
  throw invalidFields(
    Object.fromEntries(refused.map(({ id, name }) => [`passwords.${id}`, `This password does not open ${name}`])),
  );
}
