import { refuseProblems } from '@/lib/contract/errors';
import type { Input } from '@/lib/contract/read-request';
import { type Application, fieldNames, fields } from '@/lib/domain/application/fields';
import { applicationEntries } from '@/lib/domain/application/format';
import { parseFields } from '@/lib/domain/application/parse';
import type { CalendarDate } from '@/lib/domain/calendar';
import { parseIc } from '@/lib/domain/ic';
import { cleanText } from '@/lib/domain/text';
import { type Operation, today } from '../../platform/context';
import type { Lock } from '../../platform/database/database';
import { applicationOf, columnOf, columnsOf } from '../core/application';
import { asUser } from '../core/change/actor';
import { changeCase } from '../core/change/change-case';
import { isEmpty } from '../core/changes';
import { moneyColumnsOf, readMoney } from '../core/money';
import { earlierCasesOf } from '../core/repeat-clients';
import { changeDocuments, documentNews, planDocuments } from '../documents/attach';
import { filesOfCase } from '../documents/stored-files';
import { enterTotals } from '../fees/ledger';

type Body = Input<'PUT /loans/{id}'>['body'];

/** A value that comes back as it was stored or shown is not checked, so an old case can always be saved. */
function readFields(stored: Application, body: Body, day: CalendarDate) {
  const shown = applicationEntries(stored);
  const touched = fieldNames.filter((name) => {
    const sent = String(body[name] ?? '');
    const held = [String(stored[name] ?? ''), shown[name]];
    return body[name] !== undefined && !held.includes(sent) && !held.includes(cleanText(sent));
  });
  const { values, problems } = parseFields(touched, body, day);
  return { values, problems, changed: touched.filter((name) => values[name] !== stored[name]) };
}

function locksFor(body: Body): Lock[] {
  const ic = parseIc(String(body.customer_id_card_no));
  return ic.ok ? [`ic:${ic.value}`] : [];
}

export const editCase: Operation<'PUT /loans/{id}'> = (context, { params: { id }, body }) =>
  changeCase(asUser(context), { id, version: body.version, locks: locksFor(body) }, async (change) => {
    const { tx, before } = change;
    const { values, problems, changed } = readFields(applicationOf(before), body, today(context));
    const { money, problems: moneyProblems } = readMoney(before, body, 'clears');
    const documents = planDocuments(await filesOfCase(tx, id), body);

    // An old copy differs where others have written, which is no attempt at what the caller may not do.
    change.reliesOnColumns(...changed.map(columnOf), ...moneyColumnsOf(money));
    change.reliesOn(documentNews(documents));
    if (changed.length > 0) change.requireRight('edit');
    if (changed.some((name) => fields[name].identity)) change.requireRight('edit_identity');
    if (!isEmpty(money)) change.requireRight('edit_money');
    const losesIdCard = body.id_card?.length === 0 && documents.removed.some((file) => file.type === 'id_card');
    const counts = await changeDocuments(change, documents);
    refuseProblems({ ...problems, ...moneyProblems, id_card: losesIdCard ? { code: 'id_card_required' } : undefined });

    change.set(columnsOf(values));
    await enterTotals(change, money, body.above_agreed_fee);
    if (change.parts.size === 0) return;
    const repeatsOpenCase =
      changed.includes('customer_id_card_no') &&
      (await earlierCasesOf(tx, change.after.customer_id_card_no, before.position)).someOpen;
    change.log('edit', { fields: changed, ...counts, repeatsOpenCase });
  });
