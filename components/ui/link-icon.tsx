'use client';

import { useLinkStatus } from 'next/link';
import type { ReactNode } from 'react';
import { Spinner } from './spinner';

/** Inside a `Link`: gives way to a spinner from the tap until the page arrives. */
export function LinkIcon({ children }: { children?: ReactNode }) {
  return useLinkStatus().pending ? <Spinner /> : children;
}
