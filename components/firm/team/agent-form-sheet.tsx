import { type ComponentType, useState } from 'react';
import { check } from '@/components/forms/checks';
import { useForm } from '@/components/forms/use-form';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { Button } from '@/components/ui/button';
import { PasswordField } from '@/components/ui/password-field';
import { SelectField } from '@/components/ui/select-field';
import { Sheet } from '@/components/ui/sheet';
import { Switch } from '@/components/ui/switch';
import { emailInput, TextField } from '@/components/ui/text-field';
import { toast } from '@/components/ui/toast';
import { api } from '@/lib/client/api';
import type { Branch, User } from '@/lib/contract/endpoints/team';
import { parseEmail } from '@/lib/domain/email';
import { roleIds, roleLabels, roles } from '@/lib/domain/roles';
import { checkNewPassword, newPasswordHint } from '../account/new-password';
import { BranchField } from './branch-field';

export const agentFields = [
  'name',
  'email',
  'password',
  'current_password',
  'status',
  'role',
  'branch_id',
  'successor_id',
] as const;

/** A field that the form does not show is empty. */
export type AgentEntries = Record<(typeof agentFields)[number], string>;

/** Creates an agent, or edits `user`. A blank password keeps the one that they have. */
export function saveAgent(entries: AgentEntries, branchId: number, user?: User): Promise<unknown> {
  const role = roles.find((known) => known === entries.role);
  const body = {
    branch_id: Number(entries.branch_id) || branchId,
    device_name: 'iphone',
    role_id: user ? (user.role_id ?? roleIds[user.role ?? 'agent']) : roleIds[role ?? 'agent'],
    password: entries.password,
    email: entries.email,
    name: entries.name,
    status: entries.status === 'active' ? 'active' : 'inactive',
  } as const;
  if (!user) return api('POST /users', { body });

  return api('PUT /users/{id}', {
    params: { id: user.id },
    body: {
      ...body,
      role: role === user.role ? undefined : role,
      current_password: entries.current_password || undefined,
      successor_id: entries.successor_id || undefined,
    },
  });
}

const ROLE_OPTIONS = roles.map((role) => ({ value: role, label: roleLabels[role] }));

export interface LeaverFieldProps {
  leaverId: number;
  name: string;
  error: string | undefined;
}

interface AgentFormSheetProps {
  branch: Branch;
  /** Left out for a new agent. */
  user?: User;
  /** Asks who takes over from a user who is being deactivated. */
  LeaverField?: ComponentType<LeaverFieldProps>;
  onSaved: () => void;
  onClose: () => void;
}

export function AgentFormSheet({ branch, user, LeaverField, onSaved, onClose }: AgentFormSheetProps) {
  const { me, role } = usePortal();
  const mayAdminister = useFeature('team_admin') && role === 'master';
  const isMe = user?.id === me.id;
  const [status, setStatus] = useState(user ? user.status : 'active');
  const changesMyLogin = ({ email, password }: AgentEntries) =>
    isMe && (password !== '' || email.trim().toLowerCase() !== user.email?.toLowerCase());

  const form = useForm({
    names: agentFields,
    validate: (entries) => ({
      name: check(entries.name, 'Name required'),
      email: check(entries.email, 'Email required', parseEmail),
      password: (!user || entries.password !== '') && checkNewPassword(entries.password, 'Password required'),
      current_password: changesMyLogin(entries) && !entries.current_password && 'Password required',
      status: check(entries.status, 'Status required'),
    }),
    async submit(entries) {
      await saveAgent(entries, branch.id, user);
      toast.success('Agent updated successfully');
      onSaved();
    },
  });

  return (
    <Sheet title={user ? 'Edit agent' : 'New agent'} onClose={onClose}>
      <form {...form.props}>
        <TextField {...form.field('name')} label="Name" defaultValue={user?.name} autoComplete="off" />
        <TextField
          {...form.field('email')}
          {...emailInput}
          label="Email"
          defaultValue={user?.email}
          autoComplete="off"
        />
        <PasswordField
          {...form.field('password')}
          label="Password"
          note={user && '(optional)'}
          hint={user ? 'Leave it blank to keep it as it is.' : newPasswordHint}
          autoComplete="new-password"
        />
        {isMe && (
          <PasswordField
            {...form.field('current_password')}
            label="Current password"
            hint="Needed to change your own email or password."
            autoComplete="current-password"
          />
        )}
        {mayAdminister && (
          <SelectField
            {...form.field('role')}
            label="Role"
            options={ROLE_OPTIONS}
            defaultValue={user?.role ?? 'agent'}
          />
        )}
        {mayAdminister && user && <BranchField {...form.field('branch_id')} current={branch} />}
        <Switch
          label="Active"
          hint={isMe ? 'You cannot deactivate yourself.' : 'When off, they cannot log in and their link stops working.'}
          error={form.field('status').error}
          checked={status === 'active'}
          disabled={isMe}
          onChange={(active) => setStatus(active ? 'active' : 'inactive')}
        />
        {LeaverField && user && status === 'inactive' && (
          <LeaverField {...form.field('successor_id')} leaverId={user.id} />
        )}
        <input type="hidden" name="status" value={status ?? ''} />
        <Button type="submit" busy={form.busy}>
          Save
        </Button>
      </form>
    </Sheet>
  );
}
