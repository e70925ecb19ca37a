import { changeLead } from './change-lead';
import { listColleagues } from './colleagues';
import { getWorkload } from './workload';

export const handOverOperations = {
  'GET /colleagues': listColleagues,
  'GET /users/{id}/workload': getWorkload,
  'PATCH /loans/{id}/lead': changeLead,
};
