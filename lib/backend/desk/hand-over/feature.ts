import type { Feature } from '../../platform/context';
import { changeLead } from './change-lead';
import { listColleagues } from './colleagues';
import { handOver, handOverEvents } from './hand-over';
import { getWorkload } from './workload';

export const handingOver = {
  operations: {
    'GET /colleagues': listColleagues,
    'GET /users/{id}/workload': getWorkload,
    'PATCH /loans/{id}/lead': changeLead,
  },
  events: handOverEvents,
  afterUserEdit: handOver,
} satisfies Feature;
