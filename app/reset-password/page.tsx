import { ResetPasswordForm } from '@/components/password/reset-password-form';

export const metadata = { title: 'Reset Password' };

export default function ResetPasswordPage() {
  return <ResetPasswordForm />;
}
