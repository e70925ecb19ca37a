import { forViewers } from '../../../testing/desk';

export const samples = {
  'PUT /loans/{id}/affordability': forViewers({ net_income: '5000', wanted_amount: '50000', rate: '5', months: 60 }),
};
