import type { ReactNode } from 'react';

export const dynamic = 'force-dynamic';

/** The least that a Next page can be: the yardstick for the phone's load times. */
export default function EmptyLayout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>{children}</body>
    </html>
  );
}
