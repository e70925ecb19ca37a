import { z } from 'zod';
import { day } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { changesCase } from '../../endpoint';
import { entries, version, versionQuery } from '../../inputs';

export const followUp = z.object({ date: day, note: z.string().nullable(), set_by: z.string().nullable() });

const onCase = { ...changesCase, feature: 'desk' } as const;

export const followUpEndpoints = {
  'PUT /loans/{id}/follow-up': {
    ...onCase,
    summary: "Set a case's follow-up, of which the caller is reminded",
    body: z.object({ ...entries('date', 'note'), version }),
  },
  'DELETE /loans/{id}/follow-up': { ...onCase, summary: "Mark a case's follow-up as done", query: versionQuery },
} as const satisfies EndpointTable;
