import type { Tone } from '@/lib/domain/status-groups';

export const softTones: Record<Tone, string> = {
  blue: 'bg-blue-soft text-blue',
  amber: 'bg-amber-soft text-amber',
  violet: 'bg-violet-soft text-violet',
  teal: 'bg-teal-soft text-teal',
  green: 'bg-green-soft text-green',
  red: 'bg-red-soft text-red',
  grey: 'bg-sunken text-muted',
};

export const solidTones: Record<Tone, string> = {
  blue: 'bg-blue',
  amber: 'bg-amber',
  violet: 'bg-violet',
  teal: 'bg-teal',
  green: 'bg-green',
  red: 'bg-red',
  grey: 'bg-edge',
};
