import { STAFF } from '../../../testing/callers';

export const samples = { 'GET /today': { allowed: STAFF } };
