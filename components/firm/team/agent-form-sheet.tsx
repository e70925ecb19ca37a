import type { ComponentType } from 'react';
import type { Entries } from '@/components/forms/entries';
import { only } from '@/components/forms/entries';
import { Form } from '@/components/forms/form';
import { FormSheet } from '@/components/forms/form-sheet';
import { newPassword, newPasswordHint, required, requiredPassword } from '@/components/forms/rules';
import { type Entry, useForm } from '@/components/forms/use-form';
import { useFeature, usePortal } from '@/components/shell/portal-context';
import { PasswordField } from '@/components/ui/password-field';
import { SelectField } from '@/components/ui/select-field';
import { Switch } from '@/components/ui/switch';
import { emailInput, TextField } from '@/components/ui/text-field';
import { api } from '@/lib/client/api';
import { useQuery } from '@/lib/client/use-query';
import type { Branch, User } from '@/lib/contract/endpoints/firm/team';
import { parseEmail } from '@/lib/domain/email';
import { roleIds } from '@/lib/domain/roles';
import { plainCharacters } from '@/lib/domain/text';
import { BranchField } from './branch-field';
import { PhoneField, phoneEntry, phoneRule } from './phone-field';
import { ROLE_OPTIONS, roleIn } from './role-entry';

const entriesOf = (branch: Branch, user?: User) => ({
  name: user?.name ?? '',
  email: user?.email ?? '',
  phone: phoneEntry(user),
  password: '',
  current_password: '',
  status: user ? (user.status ?? '') : 'active',
  role: user?.role ?? 'agent',
  branch_id: String(user?.branch_id ?? branch.id),
  successor_id: '',
});

type AgentEntries = Entries<keyof ReturnType<typeof entriesOf>>;

function createAgent({ name, email, phone, password, status, role, branch_id }: AgentEntries) {
  const account = { name, email, password, status: status === 'active' ? 'active' : 'inactive' } as const;
  const place = { branch_id: Number(branch_id), role_id: roleIds[roleIn(role) ?? 'agent'] };
  return api('POST /users', { body: { ...account, ...place, phone: phone || undefined, device_name: 'iphone' } });
}

function editAgent(id: number, { status, role, ...changes }: Partial<AgentEntries>, version: number | undefined) {
  const newStatus = (['active', 'inactive'] as const).find((known) => known === status);
  return api('PUT /users/{id}', {
    params: { id },
    body: { ...changes, status: newStatus, role: roleIn(role), version },
  });
}

export interface LeaverFieldProps extends Entry {
  leaverId: number;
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

export function AgentFormSheet({ branch, user: listed, LeaverField, onSaved, onClose }: AgentFormSheetProps) {
  const read = useQuery('GET /users/{id}', listed ? { params: { id: listed.id } } : null, { revalidateOnFocus: true });
  // An existing backend may tell less of one user than its list does.
  const user = read.data?.data.status ? read.data.data : listed;
  const { me, role } = usePortal();
  const mayAdminister = useFeature('team_admin') && role === 'master';
  const hasPhones = useFeature('user_phones');
  const isMe = user?.id === me.id;
  const changesMyLogin = ({ email, password }: AgentEntries) =>
    isMe && (password !== '' || plainCharacters(email).toLowerCase() !== user.email?.toLowerCase());

  const form = useForm({
    initial: entriesOf(branch, user),
    rules: (entries) => ({
      name: required('Name required'),
      email: required('Email required', parseEmail),
      phone: phoneRule,
      password: (!user || entries.password !== '') && newPassword('Password required'),
      current_password: changesMyLogin(entries) && requiredPassword('Password required'),
      status: required('Status required'),
    }),
    shown: user?.version,
    async submit(entries, touched, version) {
      await (user ? editAgent(user.id, only(entries, touched), version) : createAgent(entries));
      return 'Agent updated successfully';
    },
    reload: user && (() => read.mutate()),
    onDone: onSaved,
  });
  const { status } = form.entries;

  return (
    <FormSheet title={user ? 'Edit agent' : 'New agent'} onClose={onClose}>
      <Form form={form} submitLabel="Save" subject="This user">
        <TextField {...form.field('name')} label="Name" autoComplete="off" />
        <TextField {...form.field('email')} {...emailInput} label="Email" autoComplete="off" />
        {hasPhones && <PhoneField {...form.field('phone')} />}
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
        {mayAdminister && <SelectField {...form.field('role')} label="Role" options={ROLE_OPTIONS} />}
        {mayAdminister && user && (
          <BranchField
            {...form.field('branch_id')}
            current={branch}
            hintOnChange={`The cases that they lead stay with ${branch.name}.`}
          />
        )}
        <Switch
          label="Active"
          hint={isMe ? 'You cannot deactivate yourself.' : 'When off, they cannot log in and their link stops working.'}
          error={form.errors.status}
          checked={status === 'active'}
          disabled={isMe}
          onChange={(active) => form.set({ status: active ? 'active' : 'inactive', successor_id: '' })}
        />
        {LeaverField && user && status === 'inactive' && (
          <LeaverField {...form.field('successor_id')} leaverId={user.id} />
        )}
      </Form>
    </FormSheet>
  );
}
