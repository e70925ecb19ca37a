import { STAFF } from '../../../testing/callers';

export const samples = { 'GET /owed': { allowed: STAFF } };
