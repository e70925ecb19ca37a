import { ApiError, refuseProblems } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { fieldNames, fields } from '@/lib/domain/application/fields';
import { applicationEntries } from '@/lib/domain/application/format';
import { parseFields } from '@/lib/domain/application/parse';
import type { CalendarDate } from '@/lib/domain/calendar';
import { parseIc } from '@/lib/domain/ic';
import { cleanText } from '@/lib/domain/text';
import { done, type Operation, today } from '../../platform/context';
import type { Lock } from '../../platform/database/database';
import { openCase, requireRight } from '../core/access';
import { isEmpty, packChanges } from '../core/changes';
import { moneyColumns, readMoney } from '../core/money';
import { recordEvent } from '../core/record-event';
import { earlierCasesOf, markRepeats } from '../core/repeat-clients';
import { saveCase } from '../core/save';
import { searchTextOf } from '../core/search';
import type { StoredCase } from '../core/tables';
import { attachDocuments, countByType, planDocuments } from '../documents/attach';
import { filesOfCase } from '../documents/stored-files';

type Body = Input<'PUT /loans/{id}'>['body'];

/** A value that comes back as it was stored or shown is not checked, so an old case can always be saved. */
function readFields(stored: StoredCase, body: Body, day: CalendarDate) {
  const shown = applicationEntries(stored);
  const touched = fieldNames.filter((name) => {
    const entry = cleanText(String(body[name] ?? ''));
    return body[name] !== undefined && entry !== String(stored[name] ?? '') && entry !== shown[name];
  });
  const { values, problems } = parseFields(touched, body, day);
  return { values, problems, changed: touched.filter((name) => values[name] !== stored[name]) };
}

function locksFor(id: number, body: Body): Lock[] {
  const ic = parseIc(String(body.customer_id_card_no));
  return ic.ok ? [`case:${id}`, `ic:${ic.value}`] : [`case:${id}`];
}

export const editCase: Operation<'PUT /loans/{id}'> = async (context, { params: { id }, body }) => {
  await context.transact(locksFor(id, body), async (tx) => {
    const { stored, rights } = await openCase(tx, context.caller, id);
    if (body.version !== undefined && body.version !== stored.version) {
      throw new ApiError('conflict', 'Someone changed this case while you were editing it');
    }
    const { values, problems, changed } = readFields(stored, body, today(context));
    const { money, problems: moneyProblems } = readMoney(stored, body, 'clears');
    const documents = planDocuments(await filesOfCase(tx, id), body);

    if (changed.length > 0) requireRight(rights, 'edit');
    if (changed.some((name) => fields[name].identity)) requireRight(rights, 'edit_identity');
    if (!isEmpty(money)) requireRight(rights, 'edit_money');
    if (documents.added.length > 0) requireRight(rights, 'add_documents');
    if (documents.removed.length > 0) requireRight(rights, 'remove_documents');
    const losesIdCard = body.id_card?.length === 0 && documents.removed.some((file) => file.type === 'id_card');
    refuseProblems({ ...problems, ...moneyProblems, id_card: losesIdCard ? { code: 'id_card_required' } : undefined });

    const added = countByType(documents.added);
    const changes = packChanges({ fields: changed, money, added, removed: countByType(documents.removed) });
    if (!changes) return;

    await attachDocuments(context, tx, id, documents);
    const search_text = searchTextOf({ ...stored, ...values });
    const after = await saveCase(context, tx, stored, { ...values, ...moneyColumns(money), search_text });
    let repeatsOpenCase = false;
    if (changed.includes('customer_id_card_no')) {
      await markRepeats(tx, [stored.customer_id_card_no, after.customer_id_card_no]);
      repeatsOpenCase = (await earlierCasesOf(tx, after.customer_id_card_no, after.position)).someOpen;
    }
    await recordEvent(context, tx, after, { kind: 'edit', changes }, repeatsOpenCase);
  });
  return done;
};
