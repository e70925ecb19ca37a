import { documentIdOf } from '@/lib/domain/documents';
import { photo } from './files';

/** A new case of `agent` with these files by type. It has an ID card in any case. */
export async function caseWith(firm, documents) {
  const ids = {};
  const urls = {};
  for (const [type, files] of Object.entries({ id_card: [photo()], ...documents })) {
    urls[type] = [];
    for (const file of await Promise.all(files)) {
      const stored = await firm.applicant.upload(file, 'SitiAminah');
      urls[type].push(stored.url);
      ids[file.name] = documentIdOf(stored);
    }
  }
  return { ...firm, ids, params: { id: await firm.apply(urls) } };
}
