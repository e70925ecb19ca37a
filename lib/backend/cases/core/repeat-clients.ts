import { isOpen } from '@/lib/domain/pipeline';
import type { Db } from '../../platform/database/database';

/** What came before a case with this IC. Without a position, the case is the newest. */
export async function earlierCasesOf(tx: Db, ic: string | null, position = Number.MAX_SAFE_INTEGER) {
  const earlier = await tx
    .selectFrom('cases')
    .select('status')
    .distinct()
    .where('customer_id_card_no', '=', ic)
    .where('position', '<', position)
    .execute();
  return { exist: earlier.length > 0, someOpen: earlier.some(({ status }) => isOpen(status)) };
}

/** Correcting an IC can make or unmake repeats among the cases of both numbers. */
export async function markRepeats(tx: Db, ics: (string | null)[]): Promise<void> {
  await tx
    .updateTable('cases')
    .set((eb) => {
      const earlier = eb
        .selectFrom('cases as earlier')
        .select('earlier.id')
        .whereRef('earlier.customer_id_card_no', '=', 'cases.customer_id_card_no')
        .whereRef('earlier.position', '<', 'cases.position');
      return { is_repeating: eb.case().when(eb.exists(earlier)).then(1).else(0).end() };
    })
    .where('customer_id_card_no', 'in', ics)
    .execute();
}
