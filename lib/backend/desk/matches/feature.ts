import { ageInMonths } from '@/lib/domain/ic';
import { openProspect } from '../../applicant/prospects/access';
import { submissionsOf } from '../../cases/banks/submissions';
import { openCase } from '../../cases/core/access';
import { type Feature, type Operation, today } from '../../platform/context';
import { figuresOf } from '../affordability/affordability';
import { figuresOfProspect } from '../affordability/of-prospect';
import { matchesFor } from './matches';

const matchCase: Operation<'GET /loans/{id}/lenders'> = async (context, { params: { id } }) => {
  const { db, caller } = context;
  const { stored } = await openCase(db, caller, id);
  const figures = await figuresOf(db, stored);
  const client = figures && { ...figures, ageInMonths: ageInMonths(stored.customer_id_card_no, today(context)) };
  return matchesFor(db, client, await submissionsOf(db, id));
};

const matchProspect: Operation<'GET /prospects/{id}/lenders'> = async ({ db, caller }, { params }) => {
  const prospect = await openProspect(db, caller, params.id);
  const figures = figuresOfProspect(prospect);
  return matchesFor(db, figures && { ...figures, ageInMonths: prospect.age && prospect.age * 12 });
};

export const matches = {
  operations: { 'GET /loans/{id}/lenders': matchCase, 'GET /prospects/{id}/lenders': matchProspect },
} satisfies Feature;
