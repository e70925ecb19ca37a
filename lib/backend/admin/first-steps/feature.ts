import type { FirstStep } from '@/lib/contract/endpoints/admin/first-steps';
import { changedSetting } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { beginChecklist, listFirstSteps, skipStep } from './checklist';

declare module '../../platform/database/database' {
  interface Tables {
    /** Only set-up fills it, so the demo has no checklist. It is the firm's, and no hand-over concerns it. */
    first_steps: FirstStep;
  }
}

export const firstSteps = {
  operations: {
    'GET /first-steps': listFirstSteps,
    'PATCH /first-steps/{step}': skipStep,
  },
  trail: {
    'PATCH /first-steps/{step}': ({ params, body }) =>
      changedSetting(`First steps: ${params.step} ${body.is_skipped ? 'skipped' : 'taken up again'}`),
  },
  afterSetUp: beginChecklist,
  impersonal: ['first_steps'],
} satisfies Feature;
