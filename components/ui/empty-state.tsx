import type { LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';

interface EmptyStateProps {
  icon: LucideIcon;
  title: string;
  description?: string;
  /** `h1` when it is all that the page shows. */
  as?: 'h1' | 'p';
  children?: ReactNode;
}

export function EmptyState({ icon: Icon, title, description, as: Title = 'p', children }: EmptyStateProps) {
  return (
    <div className="flex flex-1 flex-col items-center justify-center gap-2 px-4 py-12 text-center">
      <span className="mb-2 grid size-16 place-items-center rounded-full bg-brand-soft text-brand">
        <Icon size={28} />
      </span>
      <Title className="text-balance font-bold text-lg">{title}</Title>
      {description && <p className="text-balance text-muted text-sm">{description}</p>}
      {children && <div className="mt-3">{children}</div>}
    </div>
  );
}
