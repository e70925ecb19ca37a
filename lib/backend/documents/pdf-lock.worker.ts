import { openPdf } from '../platform/pdf/open-pdf';
import { serveInThread } from '../platform/threads/serve';

const isLocked = async (content: Uint8Array) => (await openPdf(content)) === 'locked';

export type IsLocked = typeof isLocked;

await serveInThread(isLocked);
