const isWrite = (route) => route.request().method() !== 'GET';

/** The next write to this address arrives, and its answer does not. */
export async function loseNextAnswer(page, url) {
  const lose = async (route) => {
    if (!isWrite(route)) return route.fallback();
    await route.fetch();
    await route.abort();
    await page.unroute(url, lose);
  };
  await page.route(url, lose);
}

/** Nothing that the page reads, and no draft that it saves, gets through until the returned function is called. */
export async function cutReads(page) {
  const cut = (route) =>
    isWrite(route) && !route.request().url().endsWith('/api/draft') ? route.fallback() : route.abort();
  await page.route('**/api/**', cut);
  return () => page.unroute('**/api/**', cut);
}

/** Keeps a screen as old as it is, by holding back its reads until it has written. */
export async function holdReads(page) {
  const written = page.waitForResponse((response) => response.request().method() !== 'GET', { timeout: 0 });
  const isOfRecord = (url) => /^\/api\/(loans|users)\/\d+(\/desk)?$/.test(url.pathname);
  await page.route(isOfRecord, async (route) => {
    if (!isWrite(route)) await written;
    await route.fallback();
  });
}
