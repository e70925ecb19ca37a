import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import { SECOND } from '../platform/durations';
import { takeTurns } from '../platform/turns';

const TIME_ALLOWED = 10 * SECOND;

// A string, so that the bundle needs no second file. A PDF that only restricts printing opens with an empty password.
const TRY_EMPTY_PASSWORD = `
  const { parentPort, workerData } = require('node:worker_threads');
  require(workerData.library)
    .PDFDocument.load(workerData.content, { password: '', updateMetadata: false })
    .then(() => false, (error) => /password/i.test(error.message))
    .then((locked) => parentPort.postMessage(locked));`;

const inTurn = takeTurns(1);

/** Parses in a thread with little time and memory, so that no file can stall the service. In doubt, it says no. */
export async function needsPassword(content: Buffer): Promise<boolean> {
  if (!content.includes('/Encrypt')) return false;
  return inTurn(async () => {
    const worker = new Worker(TRY_EMPTY_PASSWORD, {
      eval: true,
      execArgv: [],
      workerData: { library: createRequire(import.meta.url).resolve('@cantoo/pdf-lib'), content },
      resourceLimits: { maxOldGenerationSizeMb: 128 },
      // The parser's warnings quote the file, so they stay out of the log.
      stdout: true,
      stderr: true,
    });
    try {
      const [locked] = await once(worker, 'message', { signal: AbortSignal.timeout(TIME_ALLOWED) });
      return locked === true;
    } catch {
      return false;
    } finally {
      await worker.on('error', () => {}).terminate();
    }
  });
}
