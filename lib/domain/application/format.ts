import { formatDate } from '../calendar';
import { formatIc } from '../ic';
import { groupThousands } from '../money';
import { formatPhone } from '../phone';
import { replaceLineBreaks } from '../text';
import { type Application, type ApplicationEntries, type FieldName, fields, perField } from './fields';

type Stored = string | number | null | undefined;

/** A stored value as one would type it. Parsing it gives the stored value again. */
export function fieldEntry(name: FieldName, stored: Stored): string {
  const { kind } = fields[name];
  // An old case, or one of an existing backend, may hold any kind of line break.
  const text = replaceLineBreaks(String(stored ?? ''), kind === 'address' ? '\n' : ' ');
  if (kind === 'ic') return formatIc(text);
  if (kind === 'amount') return groupThousands(text);
  return kind === 'phone' || kind === 'officePhone' ? formatPhone(text) : text;
}

export function applicationEntries(application: Partial<Application> = {}): ApplicationEntries {
  return perField((name) => fieldEntry(name, application[name] ?? fields[name].default));
}

/** A stored value as one reads it, or an empty string. */
export function formatField(name: FieldName, stored: Stored, choiceLabels: Record<string, string>): string {
  const entry = fieldEntry(name, stored);
  const { kind } = fields[name];
  if (kind === 'joinedDate') return formatDate(entry);
  if (kind === 'amount') return entry && `RM ${entry}`;
  return (kind === 'choice' && Object.hasOwn(choiceLabels, entry) && choiceLabels[entry]) || entry;
}
