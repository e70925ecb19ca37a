import { Unreadable } from '../../files/unreadable';
import { allocate, bytesAt, type Engine, struct } from './engine';
import { Page } from './page';

const WRONG_PASSWORD = 4;

export class Pdf {
  private form?: number;

  private constructor(
    readonly engine: Engine,
    readonly handle: number,
    private readonly onClose?: () => void,
  ) {}

  static empty = (engine: Engine) => new Pdf(engine, engine.FPDF_CreateNewDocument());

  /** One that only restricts printing opens without a password. The engine takes only the parts that it needs. */
  static open(engine: Engine, content: Uint8Array, password = ''): Pdf {
    let source = content;
    function readBlock(_param: number, position: number, target: number, length: number) {
      bytesAt(engine, target, length).set(source.subarray(position, position + length));
      return 1;
    }
    const handle = engine.FPDF_LoadCustomDocument(struct(engine, [content.length, readBlock, 0]), password);
    if (!handle) throw new Unreadable(engine.FPDF_GetLastError() === WRONG_PASSWORD ? 'locked' : 'damaged');
    const pdf = new Pdf(engine, handle, () => {
      source = new Uint8Array();
    });
    if (pdf.pageCount < 1) throw new Unreadable('damaged');
    return pdf;
  }

  get pageCount(): number {
    return this.engine.FPDF_GetPageCount(this.handle);
  }

  get pageIndices(): number[] {
    return Array.from({ length: this.pageCount }, (_, index) => index);
  }

  withPage<Result>(index: number, use: (page: Page) => Result): Result {
    const { engine } = this;
    // It draws the fields that a file has filled in without saying how they look.
    this.form ??= engine.PDFiumExt_InitFormFillEnvironment(this.handle, engine.PDFiumExt_OpenFormFillInfo());
    const handle = engine.FPDF_LoadPage(this.handle, index);
    if (!handle) throw new Unreadable('damaged');
    engine.FORM_OnAfterLoadPage(handle, this.form);
    const result = use(new Page(engine, handle, this.form));
    engine.FORM_OnBeforeClosePage(handle, this.form);
    engine.FPDF_ClosePage(handle);
    return result;
  }

  /** Copies these pages of `source`, or all, to the end or another place. What they share is copied once. */
  append(source: Pdf, indices = source.pageIndices, place = this.pageCount): this {
    const { engine, handle } = this;
    const isCopied = engine.FPDF_ImportPagesByIndex(
      handle,
      source.handle,
      struct(engine, indices),
      indices.length,
      place,
    );
    if (!isCopied) throw new Unreadable('damaged');
    return this;
  }

  setTitle(title: string): void {
    const text = Buffer.from(`${title}\0`, 'utf16le');
    const pointer = allocate(this.engine, text.length);
    bytesAt(this.engine, pointer, text.length).set(text);
    this.engine.EPDF_SetMetaText(this.handle, 'Title', pointer);
  }

  /** In chunks, so that a large file can be given up bit by bit. */
  save(): Uint8Array[] {
    const { engine } = this;
    const chunks: Uint8Array[] = [];
    function writeBlock(_writer: number, from: number, length: number) {
      chunks.push(bytesAt(engine, from, length).slice());
      return 1;
    }
    if (!engine.FPDF_SaveAsCopy(this.handle, struct(engine, [1, writeBlock]), 0)) throw new Unreadable('damaged');
    return chunks;
  }

  /** Needed only to make room while the engine goes on. */
  close(): void {
    if (this.form) this.engine.PDFiumExt_ExitFormFillEnvironment(this.form);
    this.engine.FPDF_CloseDocument(this.handle);
    this.onClose?.();
  }
}
