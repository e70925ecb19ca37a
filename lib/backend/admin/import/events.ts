import { statusLabel } from '@/lib/domain/statuses';
import { defineEvents } from '../../cases/core/events';

export const importEvents = defineEvents({
  import: {
    logged: ({ row, status }) => `Imported from row ${row} of a spreadsheet, at ${statusLabel(String(status))}.`,
  },
});
