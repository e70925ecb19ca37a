'use client';

import type { ComponentType, ReactNode } from 'react';

interface UnpackedProps {
  screen: ComponentType<{ children?: ReactNode }>;
  pack: { json: string };
  children?: ReactNode;
}

// Back shows the same pack again, and a screen tells an old answer from a new one by its identity.
const opened = new WeakMap<object, object>();

export function Unpacked({ screen: Screen, pack, children }: UnpackedProps) {
  if (!opened.has(pack)) opened.set(pack, JSON.parse(pack.json));
  return <Screen {...opened.get(pack)}>{children}</Screen>;
}
