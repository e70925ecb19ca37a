import { z } from 'zod';
import { obstacles } from '../../../domain/bank-pack';
import { documentTypes } from '../../../domain/documents';
import { limits } from '../../../domain/limits';
import { type EndpointTable, staff } from '../../endpoint';
import { idParam, line } from '../../inputs';
import { fileId, pdfPassword } from '../cases/documents';

const choices = {
  /** Documents' ids, with commas between them. All by default, and `none` for the profile alone. */
  files: z
    .string()
    .transform((text) => (text === 'none' ? [] : text.split(',')))
    .pipe(z.array(fileId).max(limits.filesPerType * documentTypes.length))
    .optional(),
  /** Marks the ID copies as for this bank only. */
  bank: line(limits.lenderName).optional(),
};

const withPasswords = z.object({
  ...choices,
  passwords: z.record(fileId, pdfPassword).optional(),
  /** The chosen documents that the caller saw as turned down. With it, one that has been turned down since is refused. */
  turned_down: z
    .array(fileId)
    .max(limits.filesPerType * documentTypes.length)
    .optional(),
});

const bankPack = {
  access: staff,
  feature: 'bank_pack',
  params: idParam,
  answer: { mediaType: 'application/pdf' },
} as const;

export const bankPackEndpoints = {
  'GET /loans/{id}/bank-pack': {
    ...bankPack,
    summary: "One PDF of the applicant's profile and documents",
    query: z.object(choices),
  },
  'POST /loans/{id}/bank-pack': {
    repeat: 'reads',
    stale: 'adds',
    ...bankPack,
    summary: 'The same, with the passwords of locked PDFs by document id, which an address must not hold',
    body: withPasswords,
  },
  'POST /loans/{id}/bank-pack/check': {
    repeat: 'reads',
    stale: 'adds',
    ...bankPack,
    summary: 'Which documents such a pack would leave out and why, by document id',
    body: withPasswords,
    isSlow: true,
    answer: z.object({ data: z.record(z.string(), z.enum(obstacles)) }),
  },
} as const satisfies EndpointTable;
