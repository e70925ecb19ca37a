import { ForgotPasswordForm } from '@/components/firm/account/forgot-password-form';
import { tryLoad } from '@/lib/gateway/load';

export const metadata = { title: 'Forgot Password' };

export default async function ForgotPasswordPage() {
  const { answer } = await tryLoad('GET /capabilities');
  return <ForgotPasswordForm sendsMail={answer?.data.sends_mail ?? true} />;
}
