import type { ReactNode } from 'react';
import { formatRinggit } from '@/lib/domain/money';

/** The one amount that a screen is about, with a line beneath it. */
export function HeroFigure({ label, amount, children }: { label: string; amount: string; children: ReactNode }) {
  return (
    <p className="rounded-card bg-hero p-4 text-on-hero text-sm">
      {label}
      <span translate="no" className="my-1 block font-bold text-2xl tabular-nums tracking-tight wrap-anywhere">
        {formatRinggit(amount)}
      </span>
      {children}
    </p>
  );
}
