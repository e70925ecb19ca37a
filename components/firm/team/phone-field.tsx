import type { Rule } from '@/components/forms/rules';
import type { Entry } from '@/components/forms/use-form';
import { TextField } from '@/components/ui/text-field';
import type { User } from '@/lib/contract/endpoints/firm/team';
import { formatPhone, parsePhone } from '@/lib/domain/phone';

export const phoneEntry = (user: User | undefined) => formatPhone(user?.phone ?? '');

export const phoneRule: Rule = (text) => (text ? parsePhone(text) : { value: null });

export function PhoneField(entry: Entry) {
  return (
    <TextField
      {...entry}
      label="Phone"
      note="(optional)"
      hint="Applicants see it on the form and on their tracking page."
      type="tel"
      autoComplete="off"
    />
  );
}
