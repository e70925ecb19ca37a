import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { By } from 'selenium-webdriver';

/** A control by its words or its label. */
export const named = (name) => ({
  xpath: `(//*[self::button or self::a or self::label][normalize-space()="${name}" or @aria-label="${name}"])[last()]`,
});

export const labelled = (label) => ({ xpath: `//*[@id=//label[starts-with(normalize-space(), "${label}")]/@for]` });

export const control = (name) => By.css(`form [name="${name}"]`);

const untilDone = (attempt) => expect(attempt).toPass({ timeout: 30_000, intervals: [50, 100, 250] });

/** What a person does with a phone. Each step waits until it can be done. */
export function phoneOf(driver) {
  const inPage = (script, ...values) => driver.executeScript(script, ...values);
  const use = (locator, act) =>
    untilDone(async () => {
      const element = await driver.findElement(locator);
      // Or the bar at the bottom would take the tap.
      await inPage((shown) => shown.scrollIntoView({ block: 'center' }), element);
      // WebDriver taps where the element was, which is another one while a sheet is still rising.
      expect(await inPage(() => document.querySelector('[role=dialog]')?.getAnimations().length ?? 0)).toBe(0);
      await act(element);
    });

  const phone = {
    inPage,
    tap: (locator) => use(locator, (element) => element.click()),
    type: (locator, ...keys) =>
      use(locator, async (element) => {
        await element.clear();
        await element.sendKeys(...keys);
      }),
    choose: (select, value) => use(select, (element) => element.findElement(By.css(`[value="${value}"]`)).click()),
    upload: (name, path) => untilDone(() => driver.findElement(control(name)).sendKeys(path)),
    read: (selector) => inPage((found) => document.querySelector(found)?.textContent ?? '', selector),
    see: (selector, text) => expect.poll(() => phone.read(selector)).toContain(text),
    seeNoSheet: () => expect.poll(() => driver.findElements(By.css('[role=dialog]'))).toEqual([]),

    /** WebDriver does not report the console, so the page keeps its own errors from here on. */
    async watchErrors() {
      await untilDone(() => driver.findElement(By.css('next-route-announcer')));
      await inPage(() => {
        window.errors = [];
        addEventListener('error', ({ message }) => window.errors.push(message));
        addEventListener('unhandledrejection', ({ reason }) => window.errors.push(String(reason)));
      });
    },

    async open(url) {
      await driver.get(url);
      await phone.watchErrors();
    },

    async reload() {
      await driver.navigate().refresh();
      await phone.watchErrors();
    },

    /** No error so far, and neither the page nor a sheet scrolls sideways. */
    async expectSound(name) {
      if (process.env.SCREENSHOTS)
        writeFileSync(join(process.env.SCREENSHOTS, `webkit-${name}.png`), await driver.takeScreenshot(), 'base64');
      const found = await inPage(() => ({
        errors: window.errors,
        width: innerWidth,
        sideways: [...document.querySelectorAll('html, [data-scroller]')].reduce(
          (sum, box) => sum + box.scrollWidth - box.clientWidth,
          0,
        ),
      }));
      expect(found, name).toEqual({ errors: [], width: 390, sideways: 0 });
    },
  };
  return phone;
}
