import type { Input } from '@/lib/contract/read-request';
import { fieldNames } from '@/lib/domain/application/fields';
import { parseFields } from '@/lib/domain/application/parse';
import { documentTypes } from '@/lib/domain/documents';
import { limits } from '@/lib/domain/limits';
import { consentedNoticeId } from '../../firm/business/notices';
import { leadFor } from '../../firm/team/referral-codes';
import type { Context } from '../../platform/context';
import { type Operation, today } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { clientAddress, spend } from '../../platform/rate-limits';
import { commit } from '../../platform/repeats/keys';
import type { Replay } from '../../platform/repeats/replay';
import type { Versioned } from '../../platform/versions';
import { isNewer, raised } from '../../platform/versions';
import { prospectBehind } from '../prospects/links';
import { filesOfDraft, keepFiles, listedIn } from './files';
import { deviceKey, draftOnDevice, draftsAllowance, draftsLock, overtaken } from './find';
import { heldDraft } from './on-device';
import type { StoredDraft } from './tables';

type Whole = Input<'PUT /draft'>['body'];
type Changes = Input<'PATCH /draft'>['body'];

/** The device's draft, which must be the one that the caller means: or a tab left open would bring back what was sent. */
async function openDraft(context: Context, body: Whole | Changes, save: (tx: Db, held: Held) => Promise<number>) {
  const lead = await leadFor(context, body.referral);
  const device = deviceKey(context.request);
  const { data } = await commit(context, [draftsLock(lead.id)], async (tx) => {
    const draft = await draftOnDevice(tx, device, lead.id, context.now());
    if (body.id !== undefined && body.id !== draft?.id) throw overtaken();
    return { id: await save(tx, { lead, device, draft }), lead: lead.id };
  });
  return data;
}

interface Held {
  lead: { id: number; code: string };
  device: string;
  draft: StoredDraft | undefined;
}

async function store(context: Context, tx: Db, { lead, device, draft }: Held, body: Whole | Changes, next: Versioned) {
  const { entries, step, language } = body;
  const { values } = parseFields(['customer_name', 'customer_id_card_no', 'customer_phone'], entries, today(context));
  const prospect = await prospectBehind(tx, { token: body.prospect, earlierId: draft?.prospect_id }, values);
  const columns = {
    customer_name: values.customer_name ?? null,
    customer_id_card_no: values.customer_id_card_no ?? null,
    customer_phone: values.customer_phone ?? null,
    entries: JSON.stringify(entries),
    step,
    language,
    revision: next.version,
    changed: next.changed,
    privacy_notice_id: await consentedNoticeId(tx, body.notice_version),
    prospect_id: prospect?.id ?? null,
    updated_at: context.now(),
  };
  if (draft) {
    await tx.updateTable('drafts').set(columns).where('id', '=', draft.id).execute();
    return draft.id;
  }
  await spend(context, tx, draftsAllowance, clientAddress(context.request));
  const { id } = await tx
    .insertInto('drafts')
    .values({ ...columns, lead_id: lead.id, referral: lead.code, created_at: context.now() })
    .returning('id')
    .executeTakeFirstOrThrow();
  await tx.insertInto('draft_keys').values({ key_hash: device, draft_id: id }).execute();
  return id;
}

export const presentReplaced: Replay<'PUT /draft'> = async (_, { receipt }) => ({ data: { id: Number(receipt.id) } });

export const replaceDraft: Operation<'PUT /draft'> = async (context, { body }) => {
  const receipt = await openDraft(context, body, async (tx, held) => {
    if (held.draft && held.draft.revision >= body.revision) throw overtaken();
    const id = await store(context, tx, held, body, { version: body.revision, changed: null });
    await keepFiles(tx, id, held.device, listedIn(body), context.now());
    return id;
  });
  return presentReplaced(context, { receipt, caseId: 0 });
};

/** The draft's entries with those of the changes that overwrite nothing newer, and its version then. */
function mergeEntries(draft: StoredDraft | undefined, { entries, version }: Changes, filesChange: boolean) {
  if (!draft) return { entries, next: raised({ version: 0, changed: null }, Object.keys(entries)) };
  const record = { version: draft.revision, changed: draft.changed };
  const stored: Changes['entries'] = JSON.parse(draft.entries);
  const names = fieldNames.filter(
    (name) => entries[name] !== undefined && entries[name] !== stored[name] && !isNewer(record, version, name),
  );
  return {
    entries: { ...stored, ...Object.fromEntries(names.map((name) => [name, entries[name]])) },
    // The step and the language are no answers, so moving about puts no other device behind.
    next: names.length > 0 || filesChange ? raised(record, names) : record,
  };
}

/** Files are added and removed one by one, so none goes that the caller has not seen. */
async function mergeFiles(tx: Db, draft: StoredDraft | undefined, { added, removed }: Changes) {
  const held = draft ? await filesOfDraft(tx, draft.id) : [];
  const kept = held.filter(({ url }) => !removed.includes(url));
  const fresh = added.filter(({ url }) => !held.some((file) => file.url === url));
  const listed = documentTypes.flatMap((type) =>
    [...kept, ...fresh].filter((file) => file.type === type).slice(0, limits.filesPerType),
  );
  return kept.length < held.length || fresh.length > 0 ? listed : undefined;
}

export const presentChanged: Replay<'PATCH /draft'> = (context, { receipt }) =>
  heldDraft(context, Number(receipt.lead), Number(receipt.id));

export const changeDraft: Operation<'PATCH /draft'> = async (context, { body }) => {
  const receipt = await openDraft(context, body, async (tx, held) => {
    const files = await mergeFiles(tx, held.draft, body);
    const { entries, next } = mergeEntries(held.draft, body, files !== undefined);
    const id = await store(context, tx, held, { ...body, entries }, next);
    if (files) await keepFiles(tx, id, held.device, files, context.now());
    return id;
  });
  return presentChanged(context, { receipt, caseId: 0 });
};
