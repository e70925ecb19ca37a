import type { NextRequest } from 'next/server';
import { guardPage } from '@/lib/gateway/page-guard';

export function middleware(request: NextRequest) {
  return guardPage(request);
}

export const config = {
  runtime: 'nodejs',
  // The API stays out, because Next cuts a body off at 10 MiB wherever middleware runs.
  matcher: [
    '/((?!api/|backend/|_next/|icons/|favicon\\.ico$|robots\\.txt$|manifest\\.webmanifest$|offline\\.html$|(?:sw|push|workbox-\\w+|fallback-[\\w-]+)\\.js$).*)',
  ],
};
