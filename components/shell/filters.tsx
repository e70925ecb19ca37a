import type { ReactNode } from 'react';
import { Banner } from '@/components/ui/banner';
import { Button } from '@/components/ui/button';
import { ChipRows } from '@/components/ui/chip-rows';
import { filtersInForce, hasReversedDates } from '@/lib/domain/case-filter';
import type { FilterProps } from './use-filter';

/** A screen's chips. Clear all leaves the search, which is what they may have been hiding the answer to. */
export function Filters({ filter, onChange, children }: FilterProps & { children: ReactNode }) {
  const inForce = filtersInForce(filter);
  const clearAll = () => onChange(Object.fromEntries(inForce.map((name) => [name, undefined])));
  const swapDates = () => onChange({ date_from: filter.date_to, date_to: filter.date_from });
  return (
    <>
      <ChipRows onClearAll={inForce.length > 0 ? clearAll : undefined}>{children}</ChipRows>
      {hasReversedDates(filter) && (
        <Banner tone="amber">
          The start date cannot be after the end date.
          <Button variant="secondary" onClick={swapDates} className="mt-2 w-full">
            Swap the dates
          </Button>
        </Banner>
      )}
    </>
  );
}
