import { useState } from 'react';
import { Checkbox } from '@/components/ui/checkbox';
import { isApiError } from '@/lib/contract/errors';

export const isOverpayment = (error: unknown) => isApiError(error) && error.details.problem === 'above_agreed_fee';

/** The backend knows the agreed fee as it is now, so the question is asked when it objects. A yes is for one amount. */
export function useOverpayment() {
  const [confirmed, setConfirmed] = useState<string>();
  return {
    isConfirmed: (amount: string) => confirmed === amount,
    question: (failure: unknown, amount: string) =>
      (isOverpayment(failure) || confirmed === amount) && (
        <Checkbox
          label="The amount is right. Book it although it is more than the agreed fee."
          checked={confirmed === amount}
          onChange={({ target }) => setConfirmed(target.checked ? amount : undefined)}
        />
      ),
  };
}
