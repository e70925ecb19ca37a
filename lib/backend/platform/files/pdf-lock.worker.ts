import { openPdf } from '../pdf/open-pdf';
import { served } from '../pool/serve';

const isLocked = async (content: Uint8Array) => (await openPdf(content)) === 'locked';

export type IsLocked = typeof isLocked;

export default served(isLocked);
