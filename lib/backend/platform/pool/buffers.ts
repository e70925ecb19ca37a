import { MessageChannel } from 'node:worker_threads';

/** The memory behind the byte arrays in a message, to move it to another thread instead of copying it. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  // A small Buffer is a slice of memory that others share.
  if (value instanceof Uint8Array)
    return value.byteLength === value.buffer.byteLength ? [value.buffer as ArrayBuffer] : [];
  return value && typeof value === 'object' ? [...new Set(Object.values(value).flatMap(buffersIn))] : [];
}

const { port1: nowhere } = new MessageChannel();
nowhere.close();

/** Frees the byte arrays in `value` by sending them nowhere, and leaves them empty. The collector would let some 100 MB pile up. */
export function free(value: unknown): void {
  nowhere.postMessage(undefined, buffersIn(value));
}

/** Frees them as soon as `use` is done. */
export async function consuming<Value, Result>(value: Value, use: (value: Value) => Promise<Result>): Promise<Result> {
  try {
    return await use(value);
  } finally {
    free(value);
  }
}
