import { fieldNames } from '@/lib/domain/application/fields';
import { formatField } from '@/lib/domain/application/format';
import { choiceLabels, fieldLabels } from '@/lib/domain/application/labels';
import { formatSen } from '@/lib/domain/money';
import { statusLabel } from '@/lib/domain/statuses';
import { applicationOf, columnOf } from '../application';
import type { StoredCase } from '../tables';

/** How the columns stand that a caller can see. The others follow from these, or only steer the portal. */
export function newsOfColumn(stored: StoredCase, column: string): string | undefined {
  const field = fieldNames.find((name) => columnOf(name) === column);
  if (field)
    return `${fieldLabels[field]} is now ${formatField(field, applicationOf(stored)[field], choiceLabels) || 'empty'}`;
  switch (column) {
    case 'status':
      return `This case has meanwhile moved to ${statusLabel(stored.status)}`;
    case 'approved_sen':
      return `The approved amount has meanwhile become ${formatSen(stored.approved_sen)}`;
    case 'fee_sen':
      return `The fee collected has meanwhile become ${formatSen(stored.fee_sen)}`;
    case 'assignee_id':
      return 'The assignee has been changed meanwhile';
    case 'lead_id':
      return 'The lead has been changed meanwhile';
    default:
      return undefined;
  }
}
