import { invalidFields } from '@/lib/contract/errors';
import { optional, orElse } from '@/lib/domain/entries';
import {
  type CommissionPart,
  commissionParts,
  commissionRate,
  complaintAboutRates,
  perPart,
} from '@/lib/domain/fees/commissions';
import { formatBp } from '@/lib/domain/fees/terms';
import { decimalOrNull, senToDecimal } from '@/lib/domain/money';
import { readSent } from '../../cases/core/read-form';
import { changeSettings, readSettings, touchSettings } from '../../firm/business/settings';
import { findBranch } from '../../firm/team/branches/read';
import { findUser } from '../../firm/team/users/read';
import type { Operation } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import type { RateColumns } from './tables';

const columnOf = <Part extends CommissionPart>(part: Part) => `${part}_bp` as const;

const ratesIn = <Value>(row: RateColumns<Value>) => perPart((part) => row[columnOf(part)]);

const asColumns = <Value>({ lead, assignee, manager }: Partial<Record<CommissionPart, Value>>) => ({
  lead_bp: lead,
  assignee_bp: assignee,
  manager_bp: manager,
});

const ownRates = (db: Db, userId: number) =>
  db.selectFrom('commission_rates').selectAll().where('user_id', '=', userId).executeTakeFirst();

/** What someone earns today in each part. */
export async function ratesOf(db: Db, userId: number): Promise<Record<CommissionPart, number>> {
  const [defaults, own] = [await readSettings(db), await ownRates(db, userId)];
  return perPart((part) => own?.[columnOf(part)] ?? defaults[columnOf(part)]);
}

/** A manager who has left, moved or lost the role earns nothing more as the branch's. */
export const namedManagers = (db: Db) =>
  db
    .selectFrom('commission_managers as named')
    .innerJoin('users', (join) =>
      join.onRef('users.id', '=', 'named.user_id').onRef('users.branch_id', '=', 'named.branch_id'),
    )
    .select(['named.branch_id', 'named.user_id'])
    .where((eb) => eb.and({ 'users.role': 'manager', 'users.status': 'active' }));

/** After the write, which a refusal rolls back. */
async function requireSharesFit(tx: Db, changed: object): Promise<void> {
  const own = await tx.selectFrom('commission_rates').selectAll().execute();
  const complaint = complaintAboutRates([await readSettings(tx), ...own].map(ratesIn));
  if (complaint) throw invalidFields({ [Object.keys(changed)[0] ?? 'lead']: complaint });
}

export const setDefaultRates: Operation<'PATCH /commission-rates'> = (context, { body }) =>
  commit(context, ['team'], async (tx) => {
    const rates = readSent(
      perPart(() => orElse(commissionRate, 0)),
      body,
    );
    await changeSettings(tx, body.version, asColumns(rates), (stored) => ({
      lead_bp: `A lead now earns ${formatBp(stored.lead_bp)}`,
      assignee_bp: `An assignee now earns ${formatBp(stored.assignee_bp)}`,
      manager_bp: `A manager now earns ${formatBp(stored.manager_bp)}`,
    }));
    await requireSharesFit(tx, rates);
  });

export const setOwnRates: Operation<'PATCH /commission-rates/users/{id}'> = (context, { params: { id }, body }) =>
  commit(context, ['team'], async (tx) => {
    const { name } = await findUser(tx, id);
    const rates = readSent(
      perPart(() => optional(commissionRate)),
      body,
    );
    const stored = await ownRates(tx, id);
    const changed = commissionParts.filter(
      (part) => part in rates && rates[part] !== (stored?.[columnOf(part)] ?? null),
    );
    if (changed.length === 0) return;
    const news = changed.map((part) => [
      `${part} rate of ${id}`,
      `${name}'s rate as ${part} has been changed meanwhile`,
    ]);
    await touchSettings(tx, body.version, Object.fromEntries(news));
    await tx
      .insertInto('commission_rates')
      .values({ user_id: id, ...asColumns(rates) })
      .onConflict((conflict) => conflict.column('user_id').doUpdateSet(asColumns(rates)))
      .execute();
    await requireSharesFit(tx, rates);
  });

export const nameManager: Operation<'PUT /commission-rates/branches/{id}'> = (context, { params: { id }, body }) =>
  commit(context, ['team'], async (tx) => {
    const { name } = await findBranch(tx, id);
    const named = namedManagers(tx).where('named.branch_id', '=', id);
    if (((await named.executeTakeFirst())?.user_id ?? null) === body.manager_id) return;
    await touchSettings(tx, body.version, {
      [`manager of ${id}`]: `The named manager of ${name} has been changed meanwhile`,
    });
    await tx.deleteFrom('commission_managers').where('branch_id', '=', id).execute();
    if (body.manager_id === null) return;
    const manager = { id: body.manager_id, branch_id: id, role: 'manager', status: 'active' } as const;
    if (
      !(await tx
        .selectFrom('users')
        .select('id')
        .where((eb) => eb.and(manager))
        .executeTakeFirst())
    ) {
      throw invalidFields({ manager_id: `Please choose an active manager of ${name}` });
    }
    await tx.insertInto('commission_managers').values({ branch_id: id, user_id: body.manager_id }).execute();
  });

export const getRates: Operation<'GET /commission-rates'> = async ({ db }) => {
  const settings = await readSettings(db);
  const people = await db
    .selectFrom('users')
    .innerJoin('branches', 'branches.id', 'users.branch_id')
    .leftJoin('commission_rates as own', 'own.user_id', 'users.id')
    .select(['users.id', 'users.name', 'role', 'status', 'branch_id', 'branches.name as branch_name'])
    .select(['own.lead_bp', 'own.assignee_bp', 'own.manager_bp'])
    .where((eb) =>
      eb('status', '=', 'active').or(
        eb.fn.coalesce('own.lead_bp', 'own.assignee_bp', 'own.manager_bp'),
        'is not',
        null,
      ),
    )
    .orderBy('users.name_key')
    .execute();
  const branches = await db.selectFrom('branches').select(['id', 'name']).orderBy('name_key').execute();
  const named = await namedManagers(db).execute();
  const managers = people.filter(({ role, status }) => role === 'manager' && status === 'active');
  return {
    data: {
      version: settings.version,
      defaults: perPart((part) => senToDecimal(settings[columnOf(part)])),
      people: people.map((person) => {
        const { id, name, branch_name } = person;
        return { id, name, branch_name, rates: perPart((part) => decimalOrNull(person[columnOf(part)])) };
      }),
      branches: branches.map((branch) => ({
        ...branch,
        manager_id: named.find(({ branch_id }) => branch_id === branch.id)?.user_id ?? null,
        managers: managers.flatMap(({ id, name, branch_id }) => (branch_id === branch.id ? { id, name } : [])),
      })),
    },
  };
};
