/** The memory behind the byte arrays in a message, to move it to another thread instead of copying it. */
export function buffersIn(value: unknown): ArrayBuffer[] {
  // A small Buffer is a slice of memory that others share.
  if (value instanceof Uint8Array)
    return value.byteLength === value.buffer.byteLength ? [value.buffer as ArrayBuffer] : [];
  return value && typeof value === 'object' ? [...new Set(Object.values(value).flatMap(buffersIn))] : [];
}
