import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';

setFlagsFromString('--expose-gc');

/** Frees this thread's unused buffers now. V8 would wait until some 64 MB more had piled up in each thread. */
export const collectGarbage: () => void = runInNewContext('gc');
