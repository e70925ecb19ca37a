import type { Figures } from '@/lib/domain/desk/estimate';
import { ageForm, contradictionsIn } from '@/lib/domain/desk/estimate-form';
import { openProspect } from '../../applicant/prospects/access';
import { holdUnconverted, saveProspect } from '../../applicant/prospects/change';
import type { StoredProspect } from '../../applicant/prospects/tables';
import type { CaseChange } from '../../cases/core/change/case-change';
import { isEmpty } from '../../cases/core/changes';
import { readForm } from '../../cases/core/read-form';
import type { Operation } from '../../platform/context';
import { commit } from '../../platform/repeats/keys';
import { figuresOf, statedOn, storeFigures } from './affordability';
import { changedFigures, presentFigures, reviseFigures } from './figures';

export const figuresOfProspect = ({ estimate }: StoredProspect): Figures | undefined =>
  estimate ? JSON.parse(estimate) : undefined;

export const getProspectEstimate: Operation<'GET /prospects/{id}/affordability'> = async (
  { db, caller },
  { params },
) => {
  const prospect = await openProspect(db, caller, params.id);
  const figures = figuresOfProspect(prospect);
  return {
    data: { affordability: figures ? presentFigures(figures) : null, age: prospect.age, version: prospect.version },
  };
};

export const editProspectEstimate: Operation<'PATCH /prospects/{id}/affordability'> = (context, { params, body }) =>
  commit(context, [], async (tx) => {
    const stored = await holdUnconverted(context, tx, params.id);
    const saved = figuresOfProspect(stored);
    const figures = reviseFigures(body, { saved, leftOut: 'stays' });
    const { age } = readForm(ageForm, { age: stored.age, ...body });
    const news = {
      ...Object.fromEntries(changedFigures(saved, figures)),
      ...(age !== stored.age && { age: `The age is now ${stored.age ?? 'empty'}` }),
    };
    await saveProspect(tx, stored, body.version, news, { age, estimate: JSON.stringify(figures) });
  });

/** The application is later than the prospect's estimate, so each of its answers counts where the rest allows it. */
export async function bringEstimate(change: CaseChange, prospect: StoredProspect): Promise<void> {
  let figures = figuresOfProspect(prospect);
  if (!figures || (await figuresOf(change.tx, change.before))) return;
  for (const [name, stated] of Object.entries(statedOn(change.before))) {
    const updated: Figures = { ...figures, [name]: stated };
    if (stated && isEmpty(contradictionsIn(updated))) figures = updated;
  }
  await storeFigures(change, undefined, figures);
}
