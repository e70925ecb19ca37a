import type { IncomingMessage, ServerResponse } from 'node:http';
import { guardPage } from '@/lib/gateway/page-guard';

const FORM_OR_STAFF_PAGE = /^\/(new-application|portal)(\/[\w-]+)*\/?(\?|$)/;

/**
 * Next takes a tenth of a page's time to run its middleware. A page that the guard simply lets through gets the guard's
 * headers here, and the middleware is left with those that it has to turn away.
 */
export async function admitPage({ url = '', headers }: IncomingMessage, response: ServerResponse): Promise<void> {
  if (!FORM_OR_STAFF_PAGE.test(url)) return;
  const address = new URL(url, 'http://portal');
  // Next's router adds it to what it fetches, and it is no part of the page's address.
  if (address.searchParams.has('_rsc')) address.searchParams.delete('_rsc');
  const verdict = await guardPage(address, new Headers({ cookie: headers.cookie ?? '' }));
  if ('redirect' in verdict || verdict.otherPage) return;
  Object.assign(headers, verdict.forPage);
  response.setHeaders(new Map(Object.entries(verdict.forBrowser)));
}
