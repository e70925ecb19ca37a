import type { Bitmap } from '../../files/images';
import { allocate, bytesAt, type Engine } from './engine';

/** A JPEG can be larger, but a phone may not show it. */
const LONGEST_SIDE = 16_000;

const RENDER = { annotations: 0x01, asRgba: 0x10, smallImageCache: 0x200 };
const ANNOTATION = { link: 2, popup: 16, widget: 20 };
const ANNOTATION_FLAG = { hidden: 2, noView: 32 };

export class Page {
  constructor(
    private readonly engine: Engine,
    private readonly handle: number,
    private readonly form: number,
  ) {}

  /** In points, as it is shown. */
  get size() {
    return { width: this.engine.FPDF_GetPageWidthF(this.handle), height: this.engine.FPDF_GetPageHeightF(this.handle) };
  }

  /** Whether it does something when it is opened or closed. */
  get hasActions(): boolean {
    return [0, 1].some((moment) => this.engine.FPDF_GetPageAAction(this.handle, moment) !== 0);
  }

  /** Clockwise, by a multiple of 90 degrees. */
  turn(degrees: number): void {
    const { engine, handle } = this;
    if (degrees) engine.FPDFPage_SetRotation(handle, (engine.FPDFPage_GetRotation(handle) + degrees / 90) % 4);
  }

  /** With about so many pixels, whatever its shape, so that a long page is as legible as a short one. */
  render(pixelCount: number, background: 'white' | 'none' = 'white'): Bitmap {
    const { engine, handle, size } = this;
    const scale = Math.min(
      Math.sqrt(pixelCount / (size.width * size.height)),
      LONGEST_SIDE / Math.max(size.width, size.height),
    );
    const [width = 1, height = 1] = [size.width, size.height].map((side) => Math.max(1, Math.round(side * scale)));
    const bitmap = engine.FPDFBitmap_Create(width, height, 1);
    engine.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, background === 'white' ? 0xffffffff : 0);
    const flags = RENDER.annotations | RENDER.asRgba | RENDER.smallImageCache;
    engine.FPDF_RenderPageBitmap(bitmap, handle, 0, 0, width, height, 0, flags);
    engine.FPDF_FFLDraw(this.form, bitmap, handle, 0, 0, width, height, 0, flags);
    const pixels = bytesAt(engine, engine.FPDFBitmap_GetBuffer(bitmap), 4 * width * height).slice();
    engine.FPDFBitmap_Destroy(bitmap);
    return { width, height, pixels };
  }

  /** Removes the links and whatever else is not seen, and says whether any field, stamp or note is left. */
  keepVisibleAnnotations(): boolean {
    const { engine, handle } = this;
    for (let index = engine.FPDFPage_GetAnnotCount(handle) - 1; index >= 0; index--) {
      const annotation = engine.FPDFPage_GetAnnot(handle, index);
      const kind = engine.FPDFAnnot_GetSubtype(annotation);
      const isHidden = engine.FPDFAnnot_GetFlags(annotation) & (ANNOTATION_FLAG.hidden | ANNOTATION_FLAG.noView);
      const isSeen = annotation && !isHidden && kind !== ANNOTATION.link && kind !== ANNOTATION.popup;
      // Other viewers make up the look of a typed note or a line that has none, and this one has to be asked.
      if (isSeen && kind !== ANNOTATION.widget && !engine.FPDFAnnot_HasKey(annotation, 'AP')) {
        engine.EPDFAnnot_GenerateAppearance(annotation);
      }
      engine.FPDFPage_CloseAnnot(annotation);
      if (!isSeen) engine.FPDFPage_RemoveAnnot(handle, index);
    }
    return engine.FPDFPage_GetAnnotCount(handle) > 0;
  }

  /** Makes its annotations part of the print. It must have been rendered, and shows the change once it is loaded again. */
  flatten(): void {
    const { engine, handle } = this;
    // Flattening overlooks the boxes that a page inherits, and would leave it blank.
    const box = allocate(engine, 16);
    engine.FPDF_GetPageBoundingBox(handle, box);
    const [left = 0, top = 0, right = 0, bottom = 0] = [0, 4, 8, 12].map((at) =>
      engine.pdfium.getValue(box + at, 'float'),
    );
    engine.FPDFPage_SetMediaBox(handle, left, bottom, right, top);
    engine.FPDFPage_SetCropBox(handle, left, bottom, right, top);
    engine.FPDFPage_Flatten(handle, 0);
  }
}
