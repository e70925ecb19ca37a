import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { enrol } from '../../../firm/second-factor/testing/authenticator';
import { openFiles } from '../../../platform/storage';
import { enableSigning, invoicedCase } from '../../../testing/billing';
import { openDump } from '../../../testing/dump';
import { openFirm, PASSWORD } from '../../../testing/firm';

export const KEY = 'a key that nobody would ever guess, 1';
export const OTHER_KEY = 'a key that nobody would ever guess, 2';

/** What every JPEG from the portal, every PDF and every RSA key holds. */
const TELLTALES = { jpeg: '\xff\xd8\xff\xdb\x00\x43', pdf: '%PDF-1.', seal: 'BEGIN PRIVATE KEY' };

/** The names of those secrets, and of those kinds of file, that can be read in these bytes. */
export function readableIn(contents, secrets = {}) {
  const sought = Object.entries({ ...TELLTALES, ...secrets });
  const isThere = ([, text]) => contents.some((content) => content.includes(text, 0, 'latin1'));
  return sought.filter(isThere).map(([name]) => name);
}

export async function contentsOf(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  const files = entries.filter((entry) => entry.isFile());
  return Promise.all(files.map((entry) => readFile(join(entry.parentPath, entry.name))));
}

export async function storedFiles(portal) {
  const files = await openFiles(portal.settings);
  return Promise.all((await portal.fileNames()).map((name) => files.read(name)));
}

/** DATA_DIR, the documents wherever they are, and every row. */
export async function everythingStored(portal) {
  const dump = await openDump(portal);
  const rows = Buffer.from(JSON.stringify(await dump.read().finally(dump.close)));
  return [rows, ...(await storedFiles(portal)), ...(await contentsOf(portal.settings.dataDir))];
}

/** A firm with one of everything that is encrypted. `stillWorks` uses each of them on some portal. */
export async function firmWithSecrets(options) {
  const firm = await openFirm(options);
  const { portal, master, agent, colleague } = firm;
  await enableSigning(firm);
  const { id, books, client } = await invoicedCase(firm);
  await books.send({ amount: '1400' });
  await client.sign();
  await client.sendSlip();
  const { id_card, agreement } = await master.read(id);
  const start = (user) => user.call('POST /second-factor/start', { body: { password: PASSWORD } });
  const app = await enrol(portal, agent);
  const pending = (await start(colleague)).data.secret;

  async function opened(at) {
    const [owner, enrolling] = [master, colleague].map(({ token }) => at.client({ token }));
    const read = async (...asked) => (await owner.open(...asked)).answer.content;
    return {
      card: await read(id_card[0]),
      thumbnail: await read(id_card[0], { size: 'thumb' }),
      agreement: await read(agreement[0]),
      pending: (await start(enrolling)).data.secret,
      push: (await owner.call('GET /push')).data,
      seal: (await owner.call('GET /seal-certificate')).content,
    };
  }

  const before = await opened(portal);
  async function stillWorks(at) {
    const code = app.nextCode();
    at.setTime(portal.settings.now().toISOString());
    await at.client().call('POST /login', { body: { email: agent.email, password: PASSWORD, code } });
    return JSON.stringify(await opened(at)) === JSON.stringify(before);
  }
  return { ...firm, caseId: id, secrets: { authenticator: app.secret, pending }, stillWorks };
}
