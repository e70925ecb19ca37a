import { ResetPasswordForm } from '@/components/firm/account/reset-password-form';
import { readSearchParams, type SearchParams, tryLoad } from '@/lib/gateway/load';

interface ResetPageProps {
  params: Promise<{ token?: string }>;
  searchParams: SearchParams;
}

/** A backend that cannot check a link ahead refuses it when the form is sent. */
export async function ResetPage({ params, searchParams }: ResetPageProps) {
  const query = await readSearchParams(searchParams);
  const link = {
    token: (await params).token ?? query.token ?? '',
    // A plus sign that the mail did not escape arrives as a space.
    email: query.email?.trim().replaceAll(' ', '+') ?? '',
  };
  const [check, me] = await Promise.all([tryLoad('GET /password/reset', { query: link }), tryLoad('GET /me')]);
  const isDead = !link.token || !link.email || check.error?.code === 'link_expired';
  return <ResetPasswordForm link={link} isDead={isDead} loggedInName={me.answer?.data.name} />;
}
