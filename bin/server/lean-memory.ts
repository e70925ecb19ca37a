import { setFlagsFromString } from 'node:v8';

const M_MMAP_THRESHOLD = -3;
const LARGE_BLOCK_BYTES = 256 * 1024;

/** Left to itself, glibc keeps freed blocks of up to 32 MB for later, and does so apart for each thread. */
async function returnLargeBlocks(): Promise<void> {
  try {
    const { default: koffi } = await import('koffi');
    koffi.load('libc.so.6').func('int mallopt(int, int)')(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
  } catch {
    // The system has another C library, without this habit or this setting.
  }
}

/** Trades a little speed for memory that goes back to the system. */
export async function keepMemoryLean(): Promise<void> {
  // Where memory is plentiful, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=25');
  await returnLargeBlocks();
}
