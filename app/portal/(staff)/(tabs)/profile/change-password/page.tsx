import { ChangePasswordForm } from '@/components/password/change-password-form';

export const metadata = { title: 'Change password' };

export default function ChangePasswordPage() {
  return <ChangePasswordForm />;
}
