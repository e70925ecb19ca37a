import { z } from 'zod';
import { documentTypes, fileKinds, pageTurns, perDocumentType, previewSizes } from '../../../domain/documents';
import { limits } from '../../../domain/limits';
import { describeProblem } from '../../../domain/problems';
import { adds, changesCase, type EndpointTable, guarded, staff } from '../../endpoint';
import { flag, idParam, line, token, wholeNumber } from '../../inputs';

export const fileId = z.string().regex(/^[a-f\d]{40}$/, "This must be the last part of a document's URL");

export const pdfPassword = z.string().max(limits.passwordMax);

const pageNumber = wholeNumber(limits.documentPages, 'This must be a page number from 1');

const NO_TURN = 'This must be 0, 90, 180 or 270';
const pageTurn = z.literal(pageTurns, NO_TURN);

const view = {
  /** From 1. The answer's `X-Page-Count` says how many there are. */
  page: pageNumber.optional(),
  /** Clockwise, in degrees. By default as staff have turned it. */
  turn: z.union([z.number(), z.string()], NO_TURN).transform(Number).pipe(pageTurn).optional(),
};

export const storedFile = z.object({
  /** Relative and unguessable: `/api/documents/…`. */
  url: z.string(),
  name: z.string(),
  kind: z.enum(fileKinds),
  /** In bytes, when the backend knows it. */
  size: z.int().nullable(),
  /** A PDF that asks for a password before it opens. */
  locked: z.boolean(),
  /** Set once staff have asked the applicant for another in its place. */
  turned_down: z.literal(true).optional(),
  /** Set for an agreement that was signed in the portal, which only an erasure removes. */
  sealed: z.literal(true).optional(),
  /** The pages that staff have turned, by number. */
  turns: z.record(z.string(), pageTurn).optional(),
});

export type StoredFile = z.infer<typeof storedFile>;

const tooManyFiles = describeProblem({ code: 'too_many_files', values: { limit: limits.filesPerType } });

/** The six arrays of uploaded URLs in a request. */
export const documentUrls = perDocumentType(() =>
  z.array(z.string().max(4000)).max(limits.filesPerType, tooManyFiles).nullish(),
);

export const documentEndpoints = {
  'POST /loans/upload-document': {
    ...adds,
    summary: 'Upload one file, as staff or, with `ref`, as an applicant',
    access: 'public',
    query: z.object({ ref: line(limits.name * 2).optional() }),
    upload: true,
    answer: storedFile,
  },
  'GET /documents/{id}': {
    summary: 'A file: for its uploader until it is attached, then for those who may see its case',
    access: 'public',
    params: z.object({ id: token }),
    query: z.object({
      /** An upright JPEG that fits a tile, the screen, or a zoomed screen. Of a photo, or for staff of a PDF's page. */
      size: z.enum(previewSizes).optional(),
      ...view,
      download: flag.optional(),
    }),
    answer: { mediaType: 'application/octet-stream' },
  },
  'POST /documents/{id}/page': {
    repeat: 'reads',
    stale: 'adds',
    summary: 'A page of a locked PDF, for its password, which an address must not hold. Neither is stored',
    access: staff,
    feature: 'document_pages',
    params: z.object({ id: token }),
    body: z.object({ password: pdfPassword, size: z.enum(previewSizes).default('screen'), ...view }),
    answer: { mediaType: 'image/jpeg' },
  },
  'PATCH /loans/{id}/page-turn': {
    ...changesCase,
    ...guarded,
    summary: 'Turn a photo or a page wherever it is shown or packed. The file stays as it was sent',
    feature: 'document_pages',
    /** With `from`, the turn that the caller saw, a page that was turned otherwise meanwhile is left alone. */
    body: z.object({ file: fileId, page: pageNumber, from: pageTurn.optional(), to: pageTurn }),
  },
  'GET /loans/{id}/download-document': {
    summary: "A case's files of one type, as a zip",
    access: staff,
    params: idParam,
    query: z.object({
      type: z.enum(documentTypes, 'This must be one of the document types'),
      /** 0 leaves out the files that staff turned down. */
      turned_down: flag.optional(),
    }),
    answer: { mediaType: 'application/zip' },
  },
  'GET /loan/{id}/pdf': {
    summary: "The applicant's profile, as loan_case_{id}.pdf",
    access: staff,
    params: idParam,
    answer: { mediaType: 'application/pdf' },
  },
} as const satisfies EndpointTable;
