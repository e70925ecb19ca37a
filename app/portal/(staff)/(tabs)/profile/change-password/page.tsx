import { ChangePasswordForm } from '@/components/firm/account/change-password-form';

export const metadata = { title: 'Change password' };

export default function ChangePasswordPage() {
  return <ChangePasswordForm />;
}
