import { setFlagsFromString } from 'node:v8';

const M_MMAP_THRESHOLD = -3;
const LARGE_BLOCK_BYTES = 256 * 1024;
const TRIM_EVERY_MS = 5000;

async function returnFreedMemory(): Promise<void> {
  try {
    const { default: koffi } = await import('koffi');
    const glibc = koffi.load('libc.so.6');
    // Left to itself, it keeps freed blocks of up to 32 MB for later, and does so apart for each thread.
    glibc.func('int mallopt(int, int)')(M_MMAP_THRESHOLD, LARGE_BLOCK_BYTES);
    // It also keeps the gaps between small blocks, which a rush of pages leaves by the tens of megabytes.
    const trim = glibc.func('int malloc_trim(size_t)');
    setInterval(() => trim(0), TRIM_EVERY_MS).unref();
  } catch {
    // The system has another C library, without this habit or this setting.
  }
}

/** Trades a little speed for memory that goes back to the system. */
export async function keepMemoryLean(): Promise<void> {
  // Where memory is plentiful, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=25');
  await returnFreedMemory();
}
