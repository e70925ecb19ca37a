'use client';

import { lazy } from 'react';
import type { ChecklistProps } from './checklist';

const Checklist = lazy(() =>
  import('./checklist').then(
    (module) => ({ default: module.Checklist }),
    () => ({ default: () => null }),
  ),
);

/** The checklist's code comes only to a dashboard that shows it. If that fails, the dashboard goes on without it. */
export function FirstSteps(props: ChecklistProps) {
  return <Checklist {...props} />;
}
