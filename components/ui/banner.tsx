import { CircleAlert, Info, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Tone } from '@/lib/domain/status-groups';
import { softTones } from './tones';

interface BannerProps {
  tone: Tone;
  icon?: LucideIcon;
  children: ReactNode;
}

/** A red one is an error, and is announced when it appears. */
export function Banner({ tone, icon: Icon = tone === 'red' ? CircleAlert : Info, children }: BannerProps) {
  return (
    <div
      role={tone === 'red' ? 'alert' : undefined}
      className={`flex gap-2.5 rounded-control p-3 font-medium text-sm ${softTones[tone]}`}
    >
      <Icon size={20} />
      <div className="min-w-0 flex-1">{children}</div>
    </div>
  );
}
