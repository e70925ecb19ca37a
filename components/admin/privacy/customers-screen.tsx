'use client';

import dynamic from 'next/dynamic';
import { CustomerList, type CustomerListProps } from '@/components/cases/lists/customer-list';
import { useFeature } from '@/components/shell/portal-context';

const CustomerSheet = dynamic(() => import('./customer-sheet').then((module) => module.CustomerSheet), {
  loading: () => null,
});

/** Customer Profile, where a customer's data can be downloaded or erased. */
export function CustomersScreen({ preloaded }: Pick<CustomerListProps, 'preloaded'>) {
  return <CustomerList preloaded={preloaded} CustomerSheet={useFeature('erasure') ? CustomerSheet : undefined} />;
}
