import { z } from 'zod';
import { documentTypes, fileKinds, perDocumentType } from '../../../domain/documents';
import { limits } from '../../../domain/limits';
import { describeProblem } from '../../../domain/problems';
import { adds, type EndpointTable, staff } from '../../endpoint';
import { flag, idParam, line, token } from '../../inputs';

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
      /** Images only: an upright JPEG that fits a tile, or the screen. */
      size: z.enum(['thumb', 'screen']).optional(),
      download: flag.optional(),
    }),
    answer: { mediaType: 'application/octet-stream' },
  },
  'GET /loans/{id}/download-document': {
    summary: "A case's files of one type, as a zip",
    access: staff,
    params: idParam,
    query: z.object({ type: z.enum(documentTypes, 'This must be one of the document types') }),
    answer: { mediaType: 'application/zip' },
  },
  'GET /loan/{id}/pdf': {
    summary: "The applicant's profile, as loan_case_{id}.pdf",
    access: staff,
    params: idParam,
    answer: { mediaType: 'application/pdf' },
  },
} as const satisfies EndpointTable;
