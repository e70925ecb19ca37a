import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { Builder } from 'selenium-webdriver';
import { freePort } from '../../scripts/free-port.mjs';

/** WebKitGTK in a window of a phone's width, with its settings in `folder`. */
export async function startWebKit(folder) {
  mkdirSync(join(folder, 'gtk-3.0'), { recursive: true });
  // Or the toolbar keeps the window 447 px wide.
  writeFileSync(join(folder, 'gtk-3.0/gtk.css'), '* { min-width: 0; padding: 0; margin: 0; }');
  const port = await freePort();
  const env = { ...process.env, XDG_CONFIG_HOME: folder, GTK_OVERLAY_SCROLLING: '1' };
  const server = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore' });
  const url = `http://127.0.0.1:${port}`;
  await expect(() => fetch(`${url}/status`)).toPass();

  const driver = await new Builder().usingServer(url).withCapabilities({ browserName: 'MiniBrowser' }).build();
  await driver.manage().window().setRect({ width: 390, height: 900 });
  async function stop() {
    await driver.quit();
    server.kill();
    await once(server, 'exit');
  }
  return { driver, stop };
}
