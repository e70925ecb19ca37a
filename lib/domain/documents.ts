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
