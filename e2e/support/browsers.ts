import { findChromium, findHeadlessShell } from '../../scripts/chromium.mjs';

// portal.test is this machine under a name that browsers do not trust, as on a local network.
const LOCAL_NETWORK = ['--host-resolver-rules=MAP portal.test 127.0.0.1', '--no-proxy-server'];

// A page under test is closed before optimising its script could pay.
const args = [...LOCAL_NETWORK, '--disable-gpu', '--js-flags=--max-opt=1'];

/** Chromium's engine without the browser around it, whose window would be built anew for every test. */
export const headlessShell = { launchOptions: { executablePath: findHeadlessShell() ?? findChromium(), args } };

/** For `test.use`, where a test needs what only the browser has, such as notifications. */
export const wholeBrowser = { channel: 'chromium', launchOptions: { executablePath: findChromium(), args } };
