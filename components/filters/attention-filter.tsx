import { useFeature } from '@/components/shell/portal-context';
import type { FilterProps } from './people-filters';

/** Cases whose follow-up is due, or that have stalled. */
export function AttentionFilter({ filter: { attention }, onChange }: FilterProps) {
  if (!useFeature('desk')) return null;
  return (
    <button
      type="button"
      aria-pressed={Boolean(attention)}
      onClick={() => onChange({ attention: attention ? undefined : '1' })}
      className="min-h-touch flex-none rounded-full border border-line bg-surface px-4 text-sm active:opacity-70 aria-pressed:border-brand aria-pressed:bg-brand-soft aria-pressed:font-semibold aria-pressed:text-brand"
    >
      Needs attention
    </button>
  );
}
