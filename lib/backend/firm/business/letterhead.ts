import { formatPhone } from '@/lib/domain/phone';
import type { Paper } from '../../platform/pdf/papers/paper';
import type { FirmSettings } from './settings';

/** An address as part of a sentence. */
export const inOneLine = (address: string | null) => (address ?? '').replace(/,?\s*\n\s*/g, ', ');

export function letterheadOf({ name, registration_number, address, phone, email }: FirmSettings): Paper['firm'] {
  const contact = [phone && formatPhone(phone), email].filter(Boolean).join('  ·  ');
  return { name, lines: [registration_number ?? '', inOneLine(address), contact].filter(Boolean) };
}
