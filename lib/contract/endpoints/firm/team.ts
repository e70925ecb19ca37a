import { z } from 'zod';
import { limits } from '../../../domain/limits';
import { parsePhone } from '../../../domain/phone';
import { roleIds, roles } from '../../../domain/roles';
import { data, done, named, page } from '../../answers';
import { adds, type EndpointTable, edits, staff } from '../../endpoint';
import {
  email,
  flag,
  id,
  idList,
  idParam,
  line,
  newPassword,
  paging,
  requiredName,
  ruled,
  searchText,
  version,
} from '../../inputs';

const userStatus = z.enum(['active', 'inactive'], 'Status required');

/** Of others an agent reads ids and names only, so everything else is optional. */
const user = named.extend({
  email: z.string().optional(),
  phone: z.string().nullish(),
  status: userStatus.optional(),
  role: z.enum(roles).optional(),
  role_id: z.int().optional(),
  branch_id: z.int().optional(),
  branch_name: z.string().optional(),
  referral_code: z.string().optional(),
  version: z.int().optional(),
});

export type User = z.infer<typeof user>;

const branch = named.extend({
  is_processing: z.boolean().optional(),
  /** Deactivated ones too. */
  users: z.array(named.extend({ status: user.shape.status })),
  version: z.int().optional(),
});

export type Branch = z.infer<typeof branch>;

export const pickerUser = named.extend({ branch_name: z.string().nullable() });

export type PickerUser = z.infer<typeof pickerUser>;

const userQuery = z.object({ name: searchText.optional(), branch_id: idList.optional(), ...paging });

const roleId = id.pipe(z.literal(Object.values(roleIds), 'This must be one of the roles'));

/** Blank or null for none. */
export const orNone = <Schema extends z.ZodType>(schema: Schema) =>
  z.preprocess((text) => (typeof text === 'string' && !text.trim() ? null : text), schema.nullish());

export const optionalPhone = orNone(ruled(parsePhone));

const userFields = {
  name: requiredName('Name required'),
  email: email('Email required'),
  /** With the feature `user_phones`. Their applicants are shown it. */
  phone: optionalPhone,
  status: userStatus,
  branch_id: id,
  role_id: roleId,
  device_name: line(limits.name),
};

const created = data(z.object({ id: z.int().nullable() }));

export const teamEndpoints = {
  'GET /branches': {
    summary: 'Branches, by name',
    access: staff,
    query: z.object({ name: searchText.optional(), ...paging }),
    answer: page(branch),
  },
  'GET /branches/{id}': { summary: 'One branch', access: staff, params: idParam, answer: data(branch) },
  'POST /branches': {
    ...adds,
    summary: 'Create a branch with its manager',
    access: ['master'],
    body: z.object({
      name: requiredName('Branch name required'),
      is_processing: flag.default(false),
      manager_name: requiredName('Name required'),
      manager_email: email('Email required'),
      manager_password: newPassword('Password required'),
    }),
    answer: created,
  },
  'PUT /branches/{id}': {
    ...edits,
    summary: 'Rename a branch, or change whether it processes cases',
    access: ['master'],
    feature: 'team_admin',
    params: idParam,
    body: z.object({ name: requiredName('Branch name required'), is_processing: flag, version }).partial(),
    answer: done,
  },
  'GET /users': { summary: 'Users, by name', access: staff, query: userQuery, answer: page(user) },
  'GET /users/{id}': { summary: 'One user', access: staff, params: idParam, answer: data(user) },
  'POST /users': {
    ...adds,
    summary: 'Create a user. A manager creates agents of their own branch only',
    access: ['master', 'manager'],
    body: z.object({
      ...userFields,
      role_id: roleId.default(roleIds.agent),
      device_name: userFields.device_name.default('iphone'),
      password: newPassword('Password required'),
    }),
    answer: created,
  },
  'PUT /users/{id}': {
    ...edits,
    summary:
      "Edit a user. What is left out stays, and so does a blank password. One's own password or email needs `current_password`",
    access: staff,
    params: idParam,
    body: z
      .object({
        ...userFields,
        /** Plain clients send the default, 4, in every edit, so it keeps the role. `role` can also make an agent. */
        role_id: roleId,
        role: z.enum(roles, 'This must be one of the roles'),
        password: z.preprocess((password) => password || undefined, newPassword('Password required').optional()),
        current_password: z.string().max(limits.passwordMax * 2),
        /** Takes over the open cases, drafts and referral code of a user who is, or becomes, inactive. */
        successor_id: id,
        version,
      })
      .partial(),
    answer: done,
  },
  'GET /assignee': {
    summary: 'Who can be assigned a case: the active users of processing branches',
    access: staff,
    query: userQuery,
    /** HQ is told how many open cases each is the assignee of, where the backend knows. */
    answer: page(pickerUser.extend({ open_cases: z.int().optional() })),
  },
  'GET /agent': {
    summary: 'The users of the given branches',
    access: staff,
    query: userQuery,
    answer: page(pickerUser),
  },
} as const satisfies EndpointTable;
