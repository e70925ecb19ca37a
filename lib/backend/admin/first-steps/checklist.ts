import { type FirstStep, firstStepNames } from '@/lib/contract/endpoints/admin/first-steps';
import type { Operation, Services } from '../../platform/context';
import type { Db } from '../../platform/database/database';
import { commit } from '../../platform/repeats/keys';
import { isDone } from './facts';

export async function beginChecklist(_: Services, tx: Db): Promise<void> {
  const steps = firstStepNames.map((step): FirstStep => ({ step, state: 'open' }));
  await tx.insertInto('first_steps').values(steps).execute();
}

const hasOpenStep = (steps: FirstStep[]) => steps.some(({ state }) => state === 'open');

/** A tick is stored, so that a list that has gone does not come back when a setting changes years later. */
async function tickIfDone(services: Services, { step, state }: FirstStep): Promise<FirstStep> {
  if (state === 'done' || !(await isDone[step](services))) return { step, state };
  await services.db.updateTable('first_steps').set({ state: 'done' }).where('step', '=', step).execute();
  return { step, state: 'done' };
}

export const listFirstSteps: Operation<'GET /first-steps'> = async (context) => {
  const stored = await context.db.selectFrom('first_steps').selectAll().execute();
  if (!hasOpenStep(stored)) return { data: [] };
  stored.sort((a, b) => firstStepNames.indexOf(a.step) - firstStepNames.indexOf(b.step));
  const steps = await Promise.all(stored.map((step) => tickIfDone(context, step)));
  return { data: hasOpenStep(steps) ? steps : [] };
};

export const skipStep: Operation<'PATCH /first-steps/{step}'> = (context, { params, body }) =>
  commit(context, [], async (tx) => {
    await tx
      .updateTable('first_steps')
      .set({ state: body.is_skipped ? 'skipped' : 'open' })
      .where('step', '=', params.step)
      .where('state', '<>', 'done')
      .execute();
  });
