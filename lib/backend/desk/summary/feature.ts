import type { Feature } from '../../platform/context';
import { getDesk } from './get-desk';

export const deskSummary = {
  operations: {
    'GET /loans/{id}/desk': getDesk,
  },
} satisfies Feature;
