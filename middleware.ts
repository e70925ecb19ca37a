import { type NextRequest, NextResponse } from 'next/server';
import { guardPage } from '@/lib/gateway/page-guard';

export async function middleware({ url, nextUrl, headers: incoming }: NextRequest) {
  const verdict = await guardPage(nextUrl, incoming);
  if ('redirect' in verdict) {
    // Or Back would replay it from the browser's cache after a login, in a loop with the login page.
    return NextResponse.redirect(new URL(verdict.redirect, url), { headers: { 'cache-control': 'no-store' } });
  }

  const { otherPage, forPage, forBrowser } = verdict;
  const headers = new Headers({ ...Object.fromEntries(incoming), ...forPage });
  const init = { request: { headers }, headers: forBrowser };
  return otherPage ? NextResponse.rewrite(new URL(otherPage, url), init) : NextResponse.next(init);
}

export const config = {
  runtime: 'nodejs',
  matcher: [
    {
      // The API stays out, because Next cuts a body off at 10 MiB wherever middleware runs.
      source:
        '/((?!api/|backend/|_next/|icons/|favicon\\.ico$|robots\\.txt$|manifest\\.webmanifest$|offline\\.html$|(?:sw|push|workbox-\\w+|fallback-[\\w-]+)\\.js$).*)',
      // bin/server/admit-page.ts has let those in already. Next takes nothing but literals here.
      missing: [{ type: 'header', key: 'x-page-path' }],
    },
  ],
};
