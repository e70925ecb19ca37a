import { z } from 'zod';
import { data, done } from '../../answers';
import { type EndpointTable, edits } from '../../endpoint';
import { flag, version } from '../../inputs';

const forMaster = { access: ['master'], feature: 'automatic_mail' } as const;

export const automaticMailEndpoints = {
  'GET /automatic-mail': {
    ...forMaster,
    summary: 'Whether applicants are reminded of requests, and told of approval and payout',
    answer: data(z.object({ reminders: z.boolean(), news: z.boolean(), delivers: z.boolean(), version: z.int() })),
  },
  'PUT /automatic-mail': {
    ...edits,
    ...forMaster,
    summary: 'Turn either on or off. What falls due while it is off is not sent later',
    body: z.object({ reminders: flag, news: flag, version }).partial(),
    answer: done,
  },
} as const satisfies EndpointTable;
