import type { ReactNode } from 'react';

export function Page({ children }: { children: ReactNode }) {
  return <main className="flex min-w-0 flex-1 flex-col gap-3 p-4">{children}</main>;
}

interface PageHeaderProps {
  title: ReactNode;
  description?: ReactNode;
  action?: ReactNode;
}

export function PageHeader({ title, description, action }: PageHeaderProps) {
  return (
    <header>
      <div className="flex min-h-touch flex-wrap items-center justify-between gap-2">
        <h1 className="font-bold text-2xl tracking-tight">{title}</h1>
        {action}
      </div>
      {description && <p className="text-muted text-sm">{description}</p>}
    </header>
  );
}

/** The last child of a `Page`. It stays in view, within the thumb's reach. */
export function ActionBar({ children }: { children: ReactNode }) {
  return (
    <div className="sticky bottom-0 z-10 -mx-4 mt-auto -mb-4 border-line border-t bg-surface pb-safe-bottom">
      <div className="flex gap-2 px-4 py-3">{children}</div>
    </div>
  );
}
