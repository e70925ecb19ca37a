import { ApiError } from '@/lib/contract/errors';
import { done, type Operation, type StaffContext, toInstant } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { keepKey } from '../../platform/repeats/keys';
import { readBusiness } from '../business/business';
import { endLogins } from '../credentials/logins';
import { appendToTrail } from '../trail/append';
import { enrolmentUri, newSecret, stepOfCode } from './authenticator';
import { codeRefusal, findSecondFactor } from './check-code';
import { withProof } from './proof';
import { replaceRecoveryCodes } from './recovery-codes';
import { noteNewSecondFactor, removeSecondFactor } from './reset';
import { isRequiredOf } from './roles';

export const getSecondFactor: Operation<'GET /second-factor'> = async ({ db, caller }) => {
  const factor = await findSecondFactor(db, caller.id);
  const codes = await db.selectFrom('recovery_codes').select('user_id').where('user_id', '=', caller.id).execute();
  return {
    data: {
      enabled_at: factor ? toInstant(factor.created_at) : null,
      recovery_codes_left: codes.length,
      is_required: await isRequiredOf(db, caller.role),
    },
  };
};

async function pendingSecret({ caller: { loginId }, vault }: StaffContext, tx: Db) {
  const login = await tx.selectFrom('logins').select('pending_secret').where('id', '=', loginId).executeTakeFirst();
  return login?.pending_secret ? vault.unwrap(login.pending_secret) : undefined;
}

export const startEnrolment: Operation<'POST /second-factor/start'> = (context, { body }) =>
  withProof(context, body, async (tx) => {
    const { id, loginId } = context.caller;
    // After a reload the app may already hold the first one.
    const secret = (await pendingSecret(context, tx)) ?? newSecret();
    await tx
      .updateTable('logins')
      .set({ pending_secret: context.vault.wrap(secret) })
      .where('id', '=', loginId)
      .execute();
    const { email } = await tx.selectFrom('users').select('email').where('id', '=', id).executeTakeFirstOrThrow();
    return { data: { secret, uri: enrolmentUri(secret, (await readBusiness(tx)).name, email) } };
  });

export const confirmEnrolment: Operation<'POST /second-factor/confirm'> = (context, { body }) =>
  context.transact(['team'], async (tx) => {
    const { caller, vault, now } = context;
    const secret = await pendingSecret(context, tx);
    if (!secret) throw new ApiError('conflict', 'No set-up is under way on this device. Please start again.');
    const last_step = stepOfCode(secret, body.code, now());
    if (last_step === undefined) throw codeRefusal('wrong');

    await removeSecondFactor(tx, caller.id);
    await tx
      .insertInto('second_factors')
      .values({ user_id: caller.id, secret: vault.wrap(secret), last_step, created_at: now() })
      .execute();
    await noteNewSecondFactor(tx, caller.id);
    // They were opened without it.
    await endLogins(tx, caller.id, caller.loginId);
    await appendToTrail(context, tx, { action: 'second_factor_set_up' });
    return { data: { recovery_codes: await replaceRecoveryCodes(tx, caller.id) } };
  });

async function requireSecondFactor(tx: Db, userId: number): Promise<void> {
  if (!(await findSecondFactor(tx, userId))) throw new ApiError('conflict', 'Your two-step login is off');
}

export const renewRecoveryCodes: Operation<'POST /second-factor/recovery-codes'> = (context, { body }) =>
  withProof(context, body, async (tx) => {
    await requireSecondFactor(tx, context.caller.id);
    await appendToTrail(context, tx, { action: 'recovery_codes_renewed' });
    return { data: { recovery_codes: await replaceRecoveryCodes(tx, context.caller.id) } };
  });

export const turnOffSecondFactor: Operation<'POST /second-factor/turn-off'> = (context, { body }) =>
  withProof(context, body, async (tx) => {
    const { id, role } = context.caller;
    await requireSecondFactor(tx, id);
    if (await isRequiredOf(tx, role)) throw new ApiError('forbidden', 'Your role must use two-step login');
    await removeSecondFactor(tx, id);
    await appendToTrail(context, tx, { action: 'second_factor_turned_off' });
    await keepKey(context, tx);
    return done;
  });
