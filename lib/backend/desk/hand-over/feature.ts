import type { Feature } from '../../platform/context';
import { changeLead } from './change-lead';
import { listColleagues } from './colleagues';
import { handOverEvents } from './events';
import { beginHandOver, handOverCases } from './hand-over';
import { getWorkload } from './workload';

export const handingOver = {
  operations: {
    'GET /colleagues': listColleagues,
    'GET /users/{id}/workload': getWorkload,
    'PATCH /loans/{id}/lead': changeLead,
  },
  events: handOverEvents,
  tasks: [handOverCases],
  afterUserEdit: beginHandOver,
  impersonal: ['hand_overs'],
} satisfies Feature;
