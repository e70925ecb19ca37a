import { type NextRequest, NextResponse } from 'next/server';
import { isPublicPage, loginPath, mayOpenPage, PRIVATE_LINK, paths } from '@/lib/domain/routes';
import { readSession } from './session';
import { ensureVisitor } from './visitor';

/** Tells server components which page was asked for, so that an expired login can return to it. */
export const PAGE_PATH_HEADER = 'x-page-path';

function contentSecurityPolicy(): string {
  const nonce = btoa(crypto.randomUUID());
  const devTools = process.env.NODE_ENV === 'development' ? " 'unsafe-eval'" : '';
  return [
    "default-src 'self'",
    `script-src 'nonce-${nonce}' 'strict-dynamic'${devTools}`,
    // Progress bars and the sheets' scroll lock set styles as they run.
    "style-src 'self' 'unsafe-inline'",
    "img-src 'self' blob: data:",
    "worker-src 'self'",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'self'",
    "frame-ancestors 'none'",
  ].join('; ');
}

/** Next reads the nonce from the request's copy of the policy. */
function render(request: NextRequest, otherPage?: string): NextResponse {
  const policy = contentSecurityPolicy();
  const headers = new Headers(request.headers);
  headers.set('content-security-policy', policy);
  headers.set(PAGE_PATH_HEADER, request.nextUrl.pathname + request.nextUrl.search);
  const response = otherPage
    ? NextResponse.rewrite(new URL(otherPage, request.url), { request: { headers } })
    : NextResponse.next({ request: { headers } });
  response.headers.set('content-security-policy', policy);
  return response;
}

/** Sends each visitor to the right page. It protects no data: the backend authorises every call. */
export async function guardPage(request: NextRequest): Promise<NextResponse> {
  const { pathname, search, searchParams } = request.nextUrl;
  const path = pathname.replace(/\/$/, '');
  const redirect = (to: string) => NextResponse.redirect(new URL(to, request.url));
  if (path === '') return redirect(paths.login);

  const session = await readSession(request.headers);
  // With `next`, the backend may just have refused this cookie. Sending it on would make a loop.
  if (path === paths.login && session && !searchParams.has('next')) return redirect(paths.dashboard);

  if (isPublicPage(path)) {
    const response = render(request);
    // Set before the first upload, or two that start together would each get a cookie of their own.
    if (/^\/(new-application$|continue\/)/.test(path))
      response.headers.append('set-cookie', ensureVisitor(request.headers).setCookie);
    // Or the token would go along with every script and call, and into the log of a proxy on the way.
    if (PRIVATE_LINK.test(path)) response.headers.set('referrer-policy', 'strict-origin');
    return response;
  }
  if (!session) return redirect(path.startsWith(`${paths.login}/`) ? loginPath(path + search) : paths.login);
  return render(request, mayOpenPage(session.role, path) ? undefined : paths.notAllowed);
}
