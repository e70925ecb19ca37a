import { agreementWasSigned, selectEvents } from '../../cases/core/log';
import { newContentKey, putEncrypted } from '../../cases/documents/contents';
import { newFileId } from '../../cases/documents/stored-files';
import type { Services } from '../../platform/context';
import { inBatches } from '../../platform/database/expressions';
import { drawSamples } from './samples';

/** Files for every case of a large demo would take minutes and gigabytes. */
const CASES_WITH_DOCUMENTS = 300;
const WRITES_AT_ONCE = 50;

export async function seedDocuments(services: Services): Promise<void> {
  const { db, files, settings } = services;
  const samples = await drawSamples(settings.fontsDir);
  const newest = db.selectFrom('cases').select(['id', 'created_at']).orderBy('position', 'desc');
  const documents = [];
  for (const { id, created_at } of await newest.limit(CASES_WITH_DOCUMENTS).execute()) {
    const isSigned = agreementWasSigned(await selectEvents(db, id).execute());
    for (const { content, row } of samples) {
      const isMissing =
        (row.document_type === 'agreement' && !isSigned) || (row.document_type === 'epf' && id % 2 === 0);
      if (isMissing) continue;
      const { key, columns } = newContentKey(services);
      documents.push({ key, content, row: { ...row, ...columns, id: newFileId(), case_id: id, created_at } });
    }
  }

  for (const batch of inBatches(documents, WRITES_AT_ONCE)) {
    await Promise.all(batch.map(({ row, key, content }) => putEncrypted(files, row.id, key, content)));
    await db
      .insertInto('files')
      .values(batch.map(({ row }) => row))
      .execute();
  }
}
