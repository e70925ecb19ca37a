import { expect } from './fixtures';

/** The number and the text that a WhatsApp button would open. It is read, never followed. */
export async function whatsAppMessage(link) {
  const url = new URL(await link.getAttribute('href'));
  expect(url.origin).toBe('https://wa.me');
  return { to: url.pathname.slice(1), text: url.searchParams.get('text') };
}

export const linkIn = (text) => /http\S+/.exec(text)[0];

export const savedDraft = async (page) => (await (await page.request.get('/api/draft?ref=SitiAminah')).json()).data;

/** Adds `newDevice`: another browser with the test's settings and none of its cookies, where errors count too. */
export const withDevices = (test) =>
  test.extend({
    newDevice: async ({ browser }, use) => {
      const errors = [];
      const opened = [];
      await use(async (options) => {
        const context = await browser.newContext(options);
        context.on('weberror', (error) => errors.push(error.error().message));
        opened.push(context);
        return context.newPage();
      });
      await Promise.all(opened.map((context) => context.close()));
      expect(errors).toEqual([]);
    },
  });
