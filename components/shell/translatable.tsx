'use client';

import { useInsertionEffect } from 'react';
import { bearTranslation } from '@/lib/client/translation';

export function Translatable() {
  useInsertionEffect(bearTranslation, []);
  return null;
}
