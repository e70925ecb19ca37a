import type { Feature } from '../../platform/context';
import { checkSetupLink, setUp } from './set-up';

declare module '../../platform/database/database' {
  interface Tables {
    setup_tokens: { token_hash: string };
  }
}

export const firstSetUp = {
  operations: {
    'GET /setup': checkSetupLink,
    'POST /setup': setUp,
  },
  impersonal: ['setup_tokens'],
} satisfies Feature;
