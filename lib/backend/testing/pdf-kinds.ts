import { PDFDocument, PDFString } from '@cantoo/pdf-lib';
import { named } from './files';

const helvetica = { Type: 'Font', Subtype: 'Type1', BaseFont: 'Helvetica', Encoding: 'WinAnsiEncoding' };
const fonts = { Font: { F: helvetica } };

const words = (text, y, size = 18) => `BT /F ${size} Tf 50 ${y} Td (${text}) Tj ET `;

/** `build` gets the means to add pages and objects as a PDF spells them, which no library would write this way. */
async function crafted(name, build) {
  const document = await PDFDocument.create();
  const { context, catalog } = document;
  const object = (entries) => context.register(context.obj(entries));
  const set = (dictionary, entries) => {
    for (const [key, value] of context.obj(entries).entries()) dictionary.set(key, value);
  };
  const drawing = (content, [width, height], resources = fonts) =>
    context.register(
      context.stream(content, { Type: 'XObject', Subtype: 'Form', BBox: [0, 0, width, height], Resources: resources }),
    );
  function page(content, { resources, ...entries } = {}) {
    const { node } = document.addPage([595, 842]);
    node.delete(context.obj('Annots'));
    const Contents = context.register(context.stream(content));
    set(node, { Contents, Resources: { ...fonts, ...resources }, ...entries });
    return node;
  }
  const annotation = (Subtype, Rect, entries) => object({ Type: 'Annot', Subtype, Rect, F: 4, ...entries });
  const form = (Fields, more) =>
    set(catalog, { AcroForm: { Fields, DR: fonts, DA: PDFString.of('/F 16 Tf 0 g'), ...more } });
  const stamp = (text, entries) =>
    annotation('Stamp', [50, 400, 500, 690], {
      AP: { N: drawing(`0.75 0.9 1 rg 0 0 450 290 re f 0 g ${words(text, 200)}`, [450, 290]) },
      ...entries,
    });
  build({ context, catalog, object, set, drawing, page, annotation, form, stamp, text: PDFString.of });
  return named(name, await document.save({ updateFieldAppearances: false }));
}

export const statement = (pageCount, name = 'statement.pdf') =>
  crafted(name, ({ page }) => {
    for (let number = 1; number <= pageCount; number++) page(words(`Statement page ${number}`, 780));
  });

/** Its field has a value, and leaves the look of it to the viewer. */
export const filledForm = (pay = 'RM 4,321.00') =>
  crafted('filled.pdf', ({ page, annotation, form, text }) => {
    const field = annotation('Widget', [50, 700, 300, 726], { FT: 'Tx', T: text('pay'), V: text(pay) });
    page(words('Net pay', 780), { Annots: [field] });
    form([field], { NeedAppearances: true });
  });

/** Its values belong to fields whose widgets are their children. */
export const formWithKids = () =>
  crafted('kids.pdf', ({ context, page, annotation, drawing, object, set, form, text }) => {
    const name = annotation('Widget', [0, 700, 300, 726], { AP: { N: drawing(words('Halimah', 6), [300, 26]) } });
    const tick = annotation('Widget', [50, 640, 80, 670], {
      AS: 'On',
      AP: { N: { On: drawing('3 3 24 24 re f', [30, 30]) } },
    });
    const fields = [
      [name, { FT: 'Tx', T: text('name'), V: text('Halimah') }],
      [tick, { FT: 'Btn', T: text('permanent'), V: 'On' }],
    ].map(([widget, entries]) => {
      const field = object({ ...entries, Kids: [widget] });
      set(context.lookup(widget), { Parent: field });
      return field;
    });
    page(words('Declaration', 780), { Annots: [name, tick] });
    form(fields);
  });

/** Only the second of its three pages has a layer that is switched off. */
export const hiddenLayer = () =>
  crafted('layer.pdf', ({ catalog, page, object, set, text }) => {
    const layer = object({ Type: 'OCG', Name: text('Draft') });
    page(words('January', 780));
    page(`${words('February', 780)} /OC /Off BDC 1 0 0 rg ${words('DRAFT', 600, 90)} EMC`, {
      resources: { Properties: { Off: layer } },
    });
    page(words('March', 780));
    set(catalog, { OCProperties: { OCGs: [layer], D: { OFF: [layer] } } });
  });

/** As a phone's markup tool pastes a card on a page. */
export const cardAsStamp = () =>
  crafted('stamp.pdf', ({ page, stamp }) => page(words('Salinan', 780), { Annots: [stamp('KAD CONTOH')] }));

/** A stamp that is not for viewing, beside a box that has no look of its own. */
export const unseenStamp = () =>
  crafted('unseen.pdf', ({ page, stamp, annotation }) => {
    const box = annotation('Square', [45, 600, 200, 700], { IC: [1, 1, 0], C: [1, 1, 0], Border: [0, 0, 1] });
    page(words('Salary slip', 780), { Annots: [stamp('VOID', { F: 36 }), box] });
  });

/** A stamped page that takes its size and its turn from the tree of pages. */
export const inheritedBoxes = () =>
  crafted('inherited.pdf', ({ context, catalog, page, stamp, set }) => {
    page(words('Letter', 780), { Annots: [stamp('RECEIVED')] }).delete(context.obj('MediaBox'));
    set(catalog.Pages(), { MediaBox: [20, 30, 620, 900], Rotate: 90 });
  });

/** The first page has a link, and the second a script. */
export const withActions = () =>
  crafted('actions.pdf', ({ page, annotation, text }) => {
    const link = annotation('Link', [0, 0, 99, 99], {
      Border: [0, 0, 0],
      A: { S: 'URI', URI: text('https://bank.test') },
    });
    page(words('Linked', 780), { Annots: [link] });
    page(words('Scripted', 780), { AA: { O: { S: 'JavaScript', JS: text('print()') } } });
  });

/** It names a Chinese font and does not hold it. */
export const withoutItsFont = () =>
  crafted('chinese.pdf', ({ page, text }) => {
    const CIDSystemInfo = { Registry: text('Adobe'), Ordering: text('GB1'), Supplement: 2 };
    const BaseFont = 'STSong-Light';
    const FontDescriptor = { Type: 'FontDescriptor', FontName: BaseFont, Flags: 6 };
    const DescendantFonts = [{ Type: 'Font', Subtype: 'CIDFontType0', BaseFont, CIDSystemInfo, FontDescriptor }];
    const Song = { Type: 'Font', Subtype: 'Type0', BaseFont, Encoding: 'UniGB-UCS2-H', DescendantFonts };
    page('BT /Song 90 Tf 50 600 Td <96487f8e73b2> Tj ET', { resources: { Font: { Song } } });
  });

/** Shades its page so many times that drawing it takes hours, in little memory. With a stamp, a pack has to draw it. */
export const endless = ({ isStamped = false } = {}) =>
  crafted('endless.pdf', ({ page, stamp }) => {
    const blend = { FunctionType: 2, Domain: [0, 1], C0: [0], C1: [1], N: 1 };
    const Ring = { ShadingType: 3, ColorSpace: 'DeviceGray', Coords: [300, 400, 0, 300, 400, 600], Function: blend };
    page('/Ring sh '.repeat(60_000), {
      resources: { Shading: { Ring } },
      ...(isStamped && { Annots: [stamp('SEEN')] }),
    });
  });

/** A few drawings that draw each other a billion times, which no memory holds. */
export const boundless = () =>
  crafted('boundless.pdf', ({ page, drawing }) => {
    let Inner = drawing('0 0 9 9 re f', [595, 842]);
    for (let depth = 0; depth < 9; depth++)
      Inner = drawing('/Inner Do '.repeat(10), [595, 842], { XObject: { Inner } });
    page('/Inner Do', { resources: { XObject: { Inner } } });
  });
