import { redirect } from 'next/navigation';
import { RequiredSetUp } from '@/components/firm/second-factor/required-set-up';
import { loginPath, paths } from '@/lib/domain/routes';
import { tryLoad } from '@/lib/gateway/load';

export const metadata = { title: 'Set up two-step login' };

/** Outside the staff's layout, which sends here whoever lacks a second factor that their role requires. */
export default async function RequiredSecondFactorPage() {
  const me = await tryLoad('GET /me');
  if (me.error?.code === 'unauthenticated') redirect(loginPath(paths.dashboard));
  if (me.error) throw me.error;
  if (!me.answer.data.second_factor_missing) redirect(paths.dashboard);
  return <RequiredSetUp />;
}
