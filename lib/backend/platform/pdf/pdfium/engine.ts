import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { init, type WrappedPdfiumModule } from '@embedpdf/pdfium';
import { Unreadable } from '../../files/unreadable';

/** PDFium's C functions, whose pointers and handles are numbers. */
export type Engine = WrappedPdfiumModule;

const compiled = new WebAssembly.Module(
  readFileSync(createRequire(import.meta.url).resolve('@embedpdf/pdfium/pdfium.wasm')),
);

/**
 * A new engine for each piece of work, so that nothing of one customer's file is in reach of the next, and nothing has to
 * be freed. Past `mostBytes` it throws, since PDFium would silently leave out an image for which it gets no memory.
 */
export async function startEngine(mostBytes: number): Promise<Engine> {
  const engine = await init({
    instantiateWasm(imports, receive) {
      const resize = imports.env?.emscripten_resize_heap as (bytes: number) => boolean;
      function resizeWithinLimit(bytes: number) {
        if (bytes >>> 0 > mostBytes) throw new Unreadable('too_large');
        return resize(bytes);
      }
      const env = { ...imports.env, emscripten_resize_heap: resizeWithinLimit };
      const instance = new WebAssembly.Instance(compiled, { ...imports, env });
      receive(instance);
      return instance.exports;
    },
  });
  engine.PDFiumExt_Init();
  return engine;
}

export const allocate = ({ pdfium }: Engine, bytes: number) => pdfium.wasmExports.malloc(bytes);

/** A view of the engine's memory, which holds only until that next grows. */
export const bytesAt = ({ pdfium }: Engine, pointer: number, length: number) =>
  pdfium.HEAPU8.subarray(pointer, pointer + length);

type Callback = (...numbers: number[]) => number;

/** A C struct or array of integers and of pointers to functions, which take and give integers. */
export function struct(engine: Engine, fields: (number | Callback)[]): number {
  const { pdfium } = engine;
  const pointer = allocate(engine, 4 * fields.length);
  for (const [index, field] of fields.entries()) {
    const value = typeof field === 'number' ? field : pdfium.addFunction(field, 'i'.repeat(field.length + 1));
    pdfium.setValue(pointer + 4 * index, value, 'i32');
  }
  return pointer;
}
