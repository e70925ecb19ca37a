import { type ReactNode, useId } from 'react';

export const cardClass = 'rounded-card border border-line bg-surface';

interface CardProps {
  title: string;
  /** A quiet button or link beside the title. */
  action?: ReactNode;
  children: ReactNode;
}

export function Card({ title, action, children }: CardProps) {
  const titleId = useId();
  return (
    <section aria-labelledby={titleId} className={`${cardClass} px-4 pt-1 pb-4`}>
      <div className="flex min-h-touch flex-wrap items-start justify-between gap-x-2">
        <h2 id={titleId} className="-mb-3 py-3 font-bold">
          {title}
        </h2>
        {action && <div className="-mx-2 text-sm">{action}</div>}
      </div>
      {children}
    </section>
  );
}
