import { ApiError } from '@/lib/contract/errors';
import type { Services } from '../platform/context';

export interface DemoOptions {
  cases: number;
  password: string;
  onProgress?(seeded: number, total: number): void;
}

export async function seedDemo(_services: Services, _options: DemoOptions): Promise<'seeded' | 'already_seeded'> {
  throw new ApiError('unavailable', 'The demo is not built yet');
}
