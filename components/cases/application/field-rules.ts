import type { Rules } from '@/components/forms/rules';
import type { FieldName } from '@/lib/domain/application/fields';
import { parseField } from '@/lib/domain/application/parse';
import type { CalendarDate } from '@/lib/domain/calendar';

export function fieldRules(names: readonly FieldName[], today: CalendarDate): Rules {
  return Object.fromEntries(names.map((name) => [name, (text: string) => parseField(name, text, today)]));
}
