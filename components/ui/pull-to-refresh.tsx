'use client';

import { RefreshCw } from 'lucide-react';
import { type ReactNode, type TouchEvent, useRef, useState } from 'react';

const TRIGGER_PX = 56;
const RESISTANCE = 0.5;

interface PullToRefreshProps {
  refreshing: boolean;
  onRefresh: () => void;
  children: ReactNode;
}

function isAtTop(element: Element): boolean {
  return (element.closest('[data-scroller]') ?? document.documentElement).scrollTop <= 0;
}

export function PullToRefresh({ refreshing, onRefresh, children }: PullToRefreshProps) {
  const startY = useRef<number>(undefined);
  const [pulled, setPulled] = useState(0);

  const start = ({ currentTarget, touches }: TouchEvent) => {
    startY.current = isAtTop(currentTarget) ? touches[0]?.clientY : undefined;
  };
  const move = ({ touches }: TouchEvent) => {
    if (startY.current === undefined || !touches[0]) return;
    setPulled(Math.min(Math.max((touches[0].clientY - startY.current) * RESISTANCE, 0), TRIGGER_PX));
  };
  const release = () => {
    if (pulled >= TRIGGER_PX) onRefresh();
    setPulled(0);
  };

  return (
    <div
      onTouchStart={start}
      onTouchMove={move}
      onTouchEnd={release}
      onTouchCancel={() => setPulled(0)}
      className="flex grow flex-col"
    >
      <div
        aria-hidden
        style={{ height: refreshing ? TRIGGER_PX : pulled }}
        className="grid place-items-center overflow-hidden text-brand"
      >
        <RefreshCw
          size={22}
          style={{ transform: `rotate(${pulled * 4}deg)` }}
          className={refreshing ? 'animate-spin' : undefined}
        />
      </div>
      {children}
    </div>
  );
}
