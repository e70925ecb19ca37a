import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { bytesAt, type Engine, struct } from './engine';

const CHINESE_FONT = 'NotoSansSC_400Regular.ttf';

/** Japanese, Korean, and simplified and traditional Chinese, as Windows numbers them. */
const EAST_ASIAN_CHARSETS = [128, 129, 134, 136];

/** Without it, Chinese in a font that a PDF names and does not hold is drawn as nothing. */
export function lendChineseFont(engine: Engine, fontsDir: string): void {
  const path = join(fontsDir, CHINESE_FONT);
  const mapFont = (
    _info: number,
    _weight: number,
    _italic: number,
    charset: number,
    _pitch: number,
    _face: number,
    _exact: number,
  ) => Number(EAST_ASIAN_CHARSETS.includes(charset));
  function getFontData(_info: number, _font: number, table: number, target: number, room: number) {
    if (table !== 0) return 0;
    const { size } = statSync(path);
    if (room >= size) bytesAt(engine, target, size).set(readFileSync(path));
    return size;
  }
  // FPDF_SYSFONTINFO: its version, and eight functions of which the others may be absent.
  engine.FPDF_SetSystemFontInfo(struct(engine, [1, 0, 0, mapFont, 0, getFontData, 0, 0, 0]));
}
