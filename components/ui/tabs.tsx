'use client';

import { type KeyboardEvent, type ReactNode, useId } from 'react';

interface TabsProps<Tab extends string> {
  label: string;
  tabs: readonly Tab[];
  selected: Tab;
  onSelect: (tab: Tab) => void;
  children: ReactNode;
}

export function Tabs<Tab extends string>({ label, tabs, selected, onSelect, children }: TabsProps<Tab>) {
  const id = useId();

  const moveWithArrows = (event: KeyboardEvent<HTMLElement>) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const next = step && tabs.at((tabs.indexOf(selected) + step) % tabs.length);
    if (!next) return;
    onSelect(next);
    document.getElementById(`${id}-${next}`)?.focus();
  };

  return (
    <>
      <div role="tablist" aria-label={label} onKeyDown={moveWithArrows} className="flex rounded-card bg-sunken">
        {tabs.map((tab) => (
          <button
            key={tab}
            id={`${id}-${tab}`}
            type="button"
            role="tab"
            aria-selected={tab === selected}
            aria-controls={id}
            tabIndex={tab === selected ? 0 : -1}
            onClick={() => onSelect(tab)}
            className="min-h-touch flex-1 rounded-card border-4 border-transparent bg-clip-padding font-semibold text-muted text-sm aria-selected:bg-surface aria-selected:text-ink"
          >
            {tab}
          </button>
        ))}
      </div>
      <div id={id} role="tabpanel" aria-labelledby={`${id}-${selected}`} className="flex flex-col gap-3">
        {children}
      </div>
    </>
  );
}
