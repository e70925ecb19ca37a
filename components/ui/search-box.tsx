'use client';

import { Search } from 'lucide-react';
import { useEffect, useEffectEvent, useState } from 'react';
import { limits } from '@/lib/domain/limits';
import { controlClass } from './field';
import { showLineBreaks } from './line-breaks';

interface SearchBoxProps {
  label: string;
  placeholder?: string;
  defaultValue?: string;
  debounceMs: number;
  onSearch: (text: string) => void;
}

export function SearchBox({ label, placeholder = label, defaultValue, debounceMs, onSearch }: SearchBoxProps) {
  const [typed, setTyped] = useState<string>();
  const search = useEffectEvent(onSearch);

  useEffect(() => {
    if (typed === undefined) return;
    const timer = setTimeout(() => search(typed.trim()), debounceMs);
    return () => clearTimeout(timer);
  }, [typed, debounceMs]);

  return (
    <div className="relative">
      <Search size={20} className="pointer-events-none absolute inset-y-0 left-3 my-auto text-muted" />
      <input
        type="search"
        aria-label={label}
        placeholder={placeholder}
        defaultValue={defaultValue}
        maxLength={limits.search}
        autoComplete="off"
        onChangeCapture={showLineBreaks}
        onChange={(event) => setTyped(event.target.value)}
        className={`${controlClass} pl-10`}
      />
    </div>
  );
}
