import { keptStylesCookie } from '@/lib/contract/kept-styles';
import { timings } from './timings';

const THIRTY_DAYS = 30 * 24 * 60 * 60;

/** A first visit's page came with its style sheet inside. This puts the sheet in the cache, for the pages after it. */
export async function keepStyles(): Promise<void> {
  const href = document.querySelector<HTMLLinkElement>('link[rel=stylesheet][disabled]')?.href;
  if (!href) return;
  const answer = await fetch(href);
  await answer.blob();
  if (!answer.ok) return;
  const secure = location.protocol === 'https:' ? '; Secure' : '';
  // biome-ignore lint/suspicious/noDocumentCookie: Safari has no cookieStore before 18.4
  document.cookie = `${keptStylesCookie(href)}; Path=/; Max-Age=${THIRTY_DAYS}; SameSite=Lax${secure}`;
}

/** A kept sheet can leave the cache. If the line then drops it, no later screen of this visit would fetch it. */
export function fetchLostStyles(): void {
  const link = document.querySelector('link[rel=stylesheet]:not([disabled])');
  // A browser gives the body a margin, and the sheet takes it away.
  if (!link || getComputedStyle(document.body).marginTop === '0px') return;
  const again = link.cloneNode() as HTMLLinkElement;
  again.onerror = () => {
    again.remove();
    setTimeout(fetchLostStyles, timings.firstRetryDelay);
  };
  link.after(again);
}
