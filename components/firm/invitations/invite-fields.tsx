import type { Entries } from '@/components/forms/entries';
import type { FieldOf } from '@/components/forms/use-form';
import { usePortal } from '@/components/shell/portal-context';
import { SelectField } from '@/components/ui/select-field';
import { Switch } from '@/components/ui/switch';
import type { Invitation } from '@/lib/contract/endpoints/firm/invitations';
import { BranchField } from '../team/branch-field';
import { ROLE_OPTIONS, roleIn } from '../team/role-entry';

/** What inviting one person and inviting a list have in common. */
export interface InviteSheetProps {
  branch: Invitation['branch'];
  sendsMail: boolean;
  reload: () => Promise<unknown>;
  onClose: () => void;
}

export const commonEntries = ({ branch, sendsMail }: InviteSheetProps) => ({
  role: 'agent',
  branch_id: String(branch.id),
  by_mail: sendsMail ? 'yes' : '',
});

export const placeIn = ({ role, branch_id }: Entries<'role' | 'branch_id'>) => ({ role: roleIn(role), branch_id });

interface PlaceFieldsProps extends Pick<InviteSheetProps, 'branch'> {
  field: FieldOf<'role' | 'branch_id'>;
  hint?: string;
}

/** A manager has no choice of either. */
export function PlaceFields({ field, branch, hint }: PlaceFieldsProps) {
  if (usePortal().role !== 'master') return null;
  return (
    <>
      <SelectField {...field('role')} label="Role" hint={hint} options={ROLE_OPTIONS} />
      <BranchField {...field('branch_id')} current={branch} />
    </>
  );
}

export function MailSwitch({ field }: { field: FieldOf<'by_mail'> }) {
  const { value, onChange } = field('by_mail');
  return (
    <Switch
      label="Send by mail"
      hint="You can also send the link by WhatsApp afterwards."
      checked={value !== ''}
      onChange={(isOn) => onChange(isOn ? 'yes' : '')}
    />
  );
}
