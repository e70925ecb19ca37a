import { setFlagsFromString } from 'node:v8';
import koffi from 'koffi';

const M_MMAP_THRESHOLD = -3;
const LARGE_BLOCK_BYTES = 256 * 1024;

/** Left to itself, glibc keeps freed blocks of up to 32 MB for later, and does so apart for each thread. */
function returnLargeBlocks(): void {
  try {
    koffi.load('libc.so.6').func('int mallopt(int, int)')(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
  } catch {
    // Another C library, which returns them anyway.
  }
}

/** Trades a little speed for memory that goes back to the system. */
export function keepMemoryLean(): void {
  // Where memory is plentiful, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=25');
  returnLargeBlocks();
}
