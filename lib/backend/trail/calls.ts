import { splitKey } from '@/lib/contract/calls';
import { answersWithFile, type Endpoint } from '@/lib/contract/endpoint';
import type { Input } from '@/lib/contract/read-request';
import { type EndpointKey, endpoints } from '@/lib/contract/table';
import { documentLabels } from '@/lib/domain/application/labels';
import { describePeriod } from '@/lib/domain/privacy';
import type { Db } from '../platform/database/database';
import type { Entry } from './append';

type Describe<Key extends EndpointKey> = (input: Input<Key>, db: Db) => Entry | null | Promise<Entry | null>;

const describeDocument: Describe<'GET /documents/{id}'> = async ({ params, query }, db) => {
  const file = await db
    .selectFrom('files')
    .select(['case_id', 'document_type'])
    .where('id', '=', params.id)
    .executeTakeFirst();
  if (!file?.case_id || !file.document_type) return null;
  // Thumbnails load with the case's screen, unasked.
  if (query.size === 'thumb') return { action: 'case_opened', caseId: file.case_id };
  const action = query.download ? 'downloaded' : 'document_viewed';
  return { action, caseId: file.case_id, detail: documentLabels[file.document_type] };
};

const setting = (detail: string): Entry => ({ action: 'administered', detail });

/** The operation writes its own entry, in the transaction of the change. */
const recordsItself = () => null;

/** The calls for which the rule below would say too little, or the wrong thing. */
const described: { [Key in EndpointKey]?: Describe<Key> } = {
  'GET /documents/{id}': describeDocument,
  'GET /loans/{id}/download-document': ({ params, query }) => ({
    action: 'downloaded',
    caseId: params.id,
    detail: documentLabels[query.type],
  }),
  'GET /loan/{id}/pdf': ({ params }) => ({ action: 'downloaded', caseId: params.id, detail: 'Profile PDF' }),
  'GET /loans/{id}/bank-pack': ({ params }) => ({ action: 'downloaded', caseId: params.id, detail: 'Bank pack' }),
  'POST /loans/{id}/bank-pack': ({ params }) => ({ action: 'downloaded', caseId: params.id, detail: 'Bank pack' }),
  'GET /customers': () => ({ action: 'customers_listed' }),
  'GET /drafts': () => ({ action: 'drafts_listed' }),
  'GET /loans/toExcel': () => ({ action: 'exported', detail: 'Customer list' }),
  'GET /payments/toExcel': () => ({ action: 'exported', detail: 'Payments' }),
  'GET /access-trail': () => ({ action: 'trail_read' }),
  'GET /loans/{id}/export-customer': ({ params }) => ({
    action: 'downloaded',
    caseId: params.id,
    detail: 'Everything held about the customer',
  }),
  'POST /loans/{id}/erase-customer': recordsItself,
  'PUT /second-factor/roles': recordsItself,
  'POST /users/{id}/reset-second-factor': recordsItself,
  'PUT /retention': ({ body }) => setting(`Retention: ${body.months ? describePeriod(body.months) : 'off'}`),
  'PUT /business': () => setting('Name and contact'),
  'POST /business/logo': () => setting('Logo'),
  'DELETE /business/logo': () => setting('Logo removed'),
  'POST /privacy-notices': () => setting('Privacy notice'),
  'POST /branches': () => setting('Branch added'),
  'PUT /branches/{id}': () => setting('Branch edited'),
};

/** Covers a new call from its first day. A change that others than the master can make to a case is in its log. */
function byRule(key: EndpointKey, params: unknown): Entry | null {
  const { access, answer }: Endpoint = endpoints[key];
  if (access === 'public') return null;
  const { method, path } = splitKey(key);
  const caseId = /^\/loans?\/\{id\}/.test(path) ? (params as { id: number }).id : undefined;
  if (answersWithFile(answer)) return { action: caseId ? 'downloaded' : 'exported', caseId, detail: key };
  if (method === 'GET') return caseId ? { action: 'case_opened', caseId } : null;
  return access.every((role) => role === 'master') ? { action: 'administered', caseId, detail: key } : null;
}

/** What a user's call leaves in the trail once it has succeeded. */
export async function entryFor<Key extends EndpointKey>(key: Key, input: Input<Key>, db: Db): Promise<Entry | null> {
  const describe: Describe<Key> | undefined = described[key];
  return describe ? describe(input, db) : byRule(key, input.params);
}
