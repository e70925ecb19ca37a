import { forViewers } from '../../../testing/desk';
import { onProspect } from '../../../testing/prospects';

const figures = { net_income: '5000', wanted_amount: '50000', rate: '5', months: 60 };

export const samples = {
  'PUT /loans/{id}/affordability': { ...forViewers(figures), rival: { months: 84 } },
  'PATCH /loans/{id}/affordability': { ...forViewers(figures), rival: { months: 84 } },
  'GET /prospects/{id}/affordability': onProspect(),
  'PATCH /prospects/{id}/affordability': { ...onProspect(() => figures), rival: { months: 84 } },
};
