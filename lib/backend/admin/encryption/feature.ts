import type { Feature } from '../../platform/context';
import { reportOnProtection } from './report';
import { encryptStoredData } from './task';

declare module '../../platform/database/database' {
  interface Locks {
    encryption: 'encryption';
  }
}

export const encryption = {
  operations: { 'GET /protection': async (context) => ({ data: await reportOnProtection(context) }) },
  tasks: [encryptStoredData],
  impersonal: ['encryption'],
} satisfies Feature;
