import { invalidFields } from '@/lib/contract/errors';
import { documentLabels } from '@/lib/domain/application/labels';
import type { DocumentType } from '@/lib/domain/documents';
import type { Context } from '../context';
import { caseFileId, LINK_PREFIX, unsealUpload } from './links';

/** Turns the browser's links back into the backend's own URLs. Only an upload or a file of this case passes. */
export function backendUrls(
  { options: { secret } }: Context,
  type: DocumentType,
  links: string[],
  held?: { caseId: number; urls: string[] },
): string[] {
  const urls = links.map((link) => {
    const id = link.startsWith(LINK_PREFIX) ? link.slice(LINK_PREFIX.length) : '';
    const url =
      held?.urls.find((known) => caseFileId(secret, held.caseId, known) === id) ?? unsealUpload(secret, id)?.url;
    if (url) return url;
    throw invalidFields({
      [type]: `A file under ${documentLabels[type]} is no longer available. Please add it again.`,
    });
  });
  return [...new Set(urls)];
}
