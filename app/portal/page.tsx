import { redirect } from 'next/navigation';
import { LoginForm } from '@/components/firm/account/login-form';
import { pathAfterLogin } from '@/lib/domain/routes';
import { readSearchParams, type SearchParams, tryLoad } from '@/lib/gateway/load';

export const metadata = { title: 'Login' };

export default async function LoginPage({ searchParams }: { searchParams: SearchParams }) {
  const destination = pathAfterLogin((await readSearchParams(searchParams)).next);
  const [me, business] = await Promise.all([tryLoad('GET /me'), tryLoad('GET /business')]);
  if (me.answer) redirect(destination);
  const { name, logo_url } = business.answer?.data ?? {};
  return <LoginForm businessName={name} logoUrl={logo_url} destination={destination} />;
}
