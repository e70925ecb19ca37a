import { toast } from '@/components/ui/toast';
import { fieldErrorsOf, messageOf } from '@/lib/client/api';

/** An `onFailure` for a short form, where a toast would only cover the message at the field. */
export function toastUnlessAtField(error: unknown): void {
  if (Object.keys(fieldErrorsOf(error)).length === 0) toast.danger(messageOf(error));
}
