import { ResetPage } from '../reset-page';

export const metadata = { title: 'Reset Password' };

export default ResetPage;
