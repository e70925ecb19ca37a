import { dirname } from 'node:path';

/** Holds .next/, public/ and dist/. Everything in bin/ runs bundled, from dist/. */
export const packageRoot = dirname(import.meta.dirname);
