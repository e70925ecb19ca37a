import { z } from 'zod';
import { hqRoles } from '../../../domain/roles';
import { data, done, page } from '../../answers';
import type { EndpointTable } from '../../endpoint';
import { edits } from '../../endpoint';
import { id, idParam, paging, searchText, version } from '../../inputs';
import { pickerUser } from '../firm/team';

export const handOverEndpoints = {
  'GET /colleagues': {
    summary: 'Who can take cases over: the active users, and for a manager those of their branch',
    access: [...hqRoles, 'manager'],
    feature: 'hand_over',
    query: z.object({ name: searchText.optional(), ...paging }),
    answer: page(pickerUser),
  },
  'GET /users/{id}/workload': {
    summary: 'What `successor_id` in an edit of this user would hand over',
    access: ['master', 'manager'],
    feature: 'hand_over',
    params: idParam,
    answer: data(
      z.object({
        led_cases: z.int(),
        /** For a manager: the cases that they lead in another branch, which stay there. */
        other_branch_cases: z.int().optional(),
        assigned_cases: z.int(),
        drafts: z.int(),
        /** The open ones, where there are any. */
        prospects: z.int().optional(),
        referral_codes: z.array(z.string()),
        /** The successor's name, while the cases are still moving. */
        handing_over_to: z.string().optional(),
      }),
    ),
  },
  'PATCH /loans/{id}/lead': {
    ...edits,
    summary: "Change a case's lead. A manager does so within their branch",
    access: [...hqRoles, 'manager'],
    feature: 'hand_over',
    params: idParam,
    body: z.object({ user_id: id, version }),
    answer: done,
  },
} as const satisfies EndpointTable;
