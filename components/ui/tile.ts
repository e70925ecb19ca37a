/** One of a row of equal actions: an icon above a word. */
export const tileClass =
  'flex min-h-14 flex-1 flex-col items-center justify-center gap-0.5 rounded-control border border-line bg-surface px-1 py-1.5 min-w-fit whitespace-nowrap font-semibold text-brand text-xs active:bg-sunken';
