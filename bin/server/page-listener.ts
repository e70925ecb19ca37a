import type { IncomingMessage, RequestListener, ServerResponse } from 'node:http';
import { admitPage } from './admit-page';
import { brotliAssets } from './brotli-assets';
import { firstVisitStyles } from './first-visit-styles';
import { sendWhole } from './send-whole';

type NextHandler = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/** Answers with the production build's pages and files. */
export function pageListener(handleWithNext: NextHandler, staticDir: string): RequestListener {
  const servedAsset = brotliAssets(staticDir);
  const addStyles = firstVisitStyles(staticDir);
  return async (request, response) => {
    if (servedAsset(request, response)) return;
    sendWhole(request, response, addStyles);
    // The middleware then meets the same fault, and Next answers it.
    await admitPage(request, response).catch(() => {});
    await handleWithNext(request, response);
  };
}
