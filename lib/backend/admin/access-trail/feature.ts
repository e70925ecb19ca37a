import type { Feature } from '../../platform/context';
import { searchTrail } from './search';

export const accessTrail = {
  operations: {
    'GET /access-trail': searchTrail,
  },
  trail: { 'GET /access-trail': () => ({ action: 'trail_read' }) },
} satisfies Feature;
