const MAX_SHOWN = 99;

export function UnreadBadge({ count, className }: { count: number; className?: string }) {
  if (count === 0) return null;
  return (
    <span
      className={`min-w-5 whitespace-nowrap rounded-full bg-red px-1.5 text-center font-bold text-[11px] text-page leading-[20px] ${className ?? ''}`}
    >
      {count > MAX_SHOWN ? `${MAX_SHOWN}+` : count}
      <span className="sr-only"> unread</span>
    </span>
  );
}
