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

type Address = Pick<URL, 'pathname' | 'search' | 'searchParams'>;

interface Showing {
  /** Shown under the address that was asked for. */
  otherPage?: string;
  forPage: Record<string, string>;
  forBrowser: Record<string, string>;
}

function show({ pathname, search }: Address, forBrowser: Showing['forBrowser'] = {}): Showing {
  // Next reads the nonce from the request's copy of the policy.
  const policy = { 'content-security-policy': contentSecurityPolicy() };
  return { forPage: { ...policy, [PAGE_PATH_HEADER]: pathname + search }, forBrowser: { ...policy, ...forBrowser } };
}

/** Sends each visitor to the right page. It protects no data: the backend authorises every call. */
export async function guardPage(url: Address, headers: Headers): Promise<Showing | { redirect: string }> {
  const path = url.pathname.replace(/\/$/, '');
  if (path === '') return { redirect: paths.login };

  const session = await readSession(headers);
  // With `next`, the backend may just have refused this cookie. Sending it on would make a loop.
  if (path === paths.login && session && !url.searchParams.has('next')) return { redirect: paths.dashboard };

  if (isPublicPage(path)) {
    return show(url, {
      // Set before the first upload, or two that start together would each get a cookie of their own.
      ...(/^\/(new-application$|continue\/)/.test(path) && { 'set-cookie': ensureVisitor(headers).setCookie }),
      // Or the token would go along with every script and call, and into the log of a proxy on the way.
      ...(PRIVATE_LINK.test(path) && { 'referrer-policy': 'strict-origin' }),
    });
  }
  if (!session) return { redirect: path.startsWith(`${paths.login}/`) ? loginPath(path + url.search) : paths.login };
  return { ...show(url), otherPage: mayOpenPage(session.role, path) ? undefined : paths.notAllowed };
}
