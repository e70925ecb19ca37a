import { ResetPasswordForm } from '@/components/firm/account/reset-password-form';

export const metadata = { title: 'Reset Password' };

export default function ResetPasswordPage() {
  return <ResetPasswordForm />;
}
