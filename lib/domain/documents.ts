/** In the order in which the form asks for them. */
export const documentTypes = [
  'id_card',
  'pay_slip',
  'bank_statement',
  'epf',
  'agreement',
  'supporting_document',
] as const;

export type DocumentType = (typeof documentTypes)[number];

export const acceptedExtensions = ['jpg', 'jpeg', 'png', 'pdf', 'doc', 'docx'] as const;

export type FileFormat = Exclude<(typeof acceptedExtensions)[number], 'jpeg'>;

export const fileKinds = ['image', 'pdf', 'word', 'other'] as const;

export type FileKind = (typeof fileKinds)[number];

export function perDocumentType<Value>(valueFor: (type: DocumentType) => Value): Record<DocumentType, Value> {
  return Object.fromEntries(documentTypes.map((type) => [type, valueFor(type)])) as Record<DocumentType, Value>;
}

export const previewSizes = ['thumb', 'screen', 'zoom'] as const;

export type PreviewSize = (typeof previewSizes)[number];

/** Clockwise, in degrees. */
export const pageTurns = [0, 90, 180, 270] as const;

export type PageTurn = (typeof pageTurns)[number];

/** How staff have turned a document's pages, by their numbers. A photo is page 1. */
export type PageTurns = Record<string, PageTurn>;

/** The last part of a document's URL, by which calls name it. */
export const documentIdOf = ({ url }: { url: string }) => url.slice(url.lastIndexOf('/') + 1);

/** Such as a screenshot of a whole statement. One screen of a phone is about 2.2 times as tall as wide, and is not. */
export const isLongPicture = ({ width, height }: { width: number; height: number }) => height > 2.6 * width;
