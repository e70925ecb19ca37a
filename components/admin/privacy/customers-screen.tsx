'use client';

import { CustomerList, type CustomerListProps } from '@/components/cases/lists/customer-list';
import { useFeature } from '@/components/shell/portal-context';
import { lazySheet } from '@/components/ui/lazy-sheet';

const CustomerSheet = lazySheet(() => import('./customer-sheet').then((module) => module.CustomerSheet));

/** Customer Profile, where a customer's data can be downloaded or erased. */
export function CustomersScreen({ preloaded }: Pick<CustomerListProps, 'preloaded'>) {
  return <CustomerList preloaded={preloaded} CustomerSheet={useFeature('erasure') ? CustomerSheet : undefined} />;
}
