import { perField } from '@/lib/domain/application/fields';
import { ERASED_NAME } from '@/lib/domain/privacy';
import type { Feature } from '../../platform/context';
import { openCase } from './access';
import { columnsOf } from './application';
import { KEPT, ofCases } from './holding';
import { tallyGroups } from './totals';

export const caseCore = {
  holdings: {
    cases: {
      rowsOf: (eb, { caseIds }) => eb('id', 'in', caseIds),
      erasure: {
        ...columnsOf(perField(() => null)),
        customer_name: ERASED_NAME,
        search_text: '',
        is_repeating: 0,
        follow_up_on: null,
        follow_up_note: null,
        follow_up_user_id: null,
        reminder_on: null,
        referral: KEPT,
        changed: KEPT,
      },
    },
    // `changes` holds names of fields, amounts and keys.
    case_events: { rowsOf: ofCases, erasure: { comment: null, restores: null, kind: KEPT, changes: KEPT } },
    fee_payments: { rowsOf: ofCases, erasure: { reference: null, paid_on: KEPT } },
    notifications: {
      rowsOf: (eb, { caseIds }) =>
        eb('event_id', 'in', eb.selectFrom('case_events').select('case_events.id').where('case_id', 'in', caseIds)),
      erasure: 'delete',
      counted: ['notification', 'notifications'],
      internal: true,
    },
    write_keys: { rowsOf: ofCases, erasure: 'delete', internal: true },
  },
  authoriseReplay: openCase,
  tally: tallyGroups,
  impersonal: ['case_totals'],
} satisfies Feature;
