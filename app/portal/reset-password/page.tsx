import { ResetPage } from '@/app/reset-password/reset-page';

export const metadata = { title: 'Reset Password' };

export default ResetPage;
