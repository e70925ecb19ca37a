import { z } from 'zod';
import { data, done } from '../../answers';
import { changesOwn, type EndpointTable } from '../../endpoint';
import { flag } from '../../inputs';

/** In the order in which they are shown. */
export const firstStepNames = ['business', 'team', 'lenders', 'agreement', 'mail', 'backups', 'link'] as const;

const firstStep = z.object({ step: z.enum(firstStepNames), state: z.enum(['open', 'skipped', 'done']) });

export type FirstStep = z.infer<typeof firstStep>;

const ofNewFirm = { access: ['master'], feature: 'first_steps' } as const;

export const firstStepEndpoints = {
  'GET /first-steps': {
    ...ofNewFirm,
    summary: "A new firm's checklist. It is empty once no step is open, and for a firm that never had one",
    answer: data(z.array(firstStep)),
  },
  'PATCH /first-steps/{step}': {
    ...changesOwn,
    ...ofNewFirm,
    summary: 'Skip a step, or take it up again. One that is done stays done',
    params: firstStep.pick({ step: true }),
    body: z.object({ is_skipped: flag }),
    answer: done,
  },
} as const satisfies EndpointTable;
