import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { keptStylesCookie } from '@/lib/contract/kept-styles';

export type AddStyles = (page: Buffer, cookies: string | undefined) => Buffer;

/**
 * A first visit gets the style sheet inside the page, so that its paint waits for no second request. The link stays,
 * disabled, or React would fetch it. Once the browser has kept the sheet, pages only link to it.
 */
export function firstVisitStyles(staticDir: string): AddStyles {
  const sheets = readdirSync(join(staticDir, 'css'))
    .filter((file) => file.endsWith('.css'))
    .map((file) => {
      const href = `/_next/static/css/${file}`;
      const link = `<link rel="stylesheet" href="${href}"`;
      const inline = Buffer.from(
        `<style>${readFileSync(join(staticDir, 'css', file), 'utf8')}</style>${link} disabled`,
      );
      return { cookie: keptStylesCookie(href), link, inline };
    });

  return (page, cookies) => {
    const start = page.indexOf('<link rel="stylesheet"');
    const sheet = sheets.find(({ link }) => page.toString('latin1', start, start + link.length) === link);
    if (!sheet || cookies?.includes(sheet.cookie)) return page;
    return Buffer.concat([page.subarray(0, start), sheet.inline, page.subarray(start + sheet.link.length)]);
  };
}
