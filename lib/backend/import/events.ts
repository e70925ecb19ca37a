import { statusLabel } from '@/lib/domain/statuses';
import type { EventWording } from '../cases/event-wording';

export const importEvents = {
  import: {
    logged: ({ row, status }) => `Imported from row ${row} of a spreadsheet, at ${statusLabel(String(status))}.`,
  },
} satisfies Record<string, EventWording>;
