import type { ReactNode } from 'react';
import type { Tone } from '@/lib/domain/status-groups';
import { softTones } from './tones';

export function Tag({ tone, children }: { tone: Tone; children: ReactNode }) {
  return (
    <span className={`inline-block rounded-lg px-2 py-1 font-semibold text-xs ${softTones[tone]}`}>{children}</span>
  );
}
