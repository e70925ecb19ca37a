import { sql } from 'kysely';
import { recordsItself } from '../../firm/trail/record-call';
import type { Feature } from '../../platform/context';
import { changeChoices } from './browser/choose';
import { cancelImport, clearImports } from './browser/clear';
import { getImport, listImports } from './browser/present';
import { readImport } from './browser/read';
import { confirmImport, runImport, stopImport } from './browser/run';
import { downloadSkipped } from './browser/skipped';
import { beginUndo, undoImport } from './browser/undo';
import { addPart, beginImport } from './browser/upload';
import { importEvents } from './events';

/** Until it is confirmed, an import changes nothing of the firm's. */
const onlyPrepares = () => null;

export const importing = {
  operations: {
    'GET /imports': listImports,
    'POST /imports': beginImport,
    'POST /imports/{id}/parts': addPart,
    'GET /imports/{id}': getImport,
    'PATCH /imports/{id}': changeChoices,
    'POST /imports/{id}/confirm': confirmImport,
    'POST /imports/{id}/stop': stopImport,
    'DELETE /imports/{id}': cancelImport,
    'POST /imports/{id}/undo': beginUndo,
    'GET /imports/{id}/skipped': downloadSkipped,
  },
  trail: {
    'POST /imports': onlyPrepares,
    'POST /imports/{id}/parts': onlyPrepares,
    'PATCH /imports/{id}': onlyPrepares,
    'DELETE /imports/{id}': onlyPrepares,
    'POST /imports/{id}/confirm': recordsItself,
    'POST /imports/{id}/stop': recordsItself,
    'POST /imports/{id}/undo': recordsItself,
    'GET /imports/{id}/skipped': ({ params }) => ({
      action: 'exported',
      detail: `Skipped rows of import ${params.id}`,
    }),
  },
  events: importEvents,
  tasks: [readImport, runImport, undoImport, clearImports],
  holdings: {
    // Nobody can tell whom a file holds without reading it, so erasing a customer deletes every file that waits.
    import_parts: { rowsOf: (_, { ic }) => sql.lit(ic !== null), erasure: 'delete', internal: true },
    import_rows: { rowsOf: (eb, { ic }) => eb('ic', '=', ic), erasure: 'delete' },
  },
  impersonal: ['imports', 'import_batches'],
} satisfies Feature;
