import { keptStylesCookie } from '@/lib/contract/kept-styles';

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
