import type { Feature } from '../../platform/context';
import { listOwed } from './list';

export const owed = {
  operations: { 'GET /owed': listOwed },
} satisfies Feature;
