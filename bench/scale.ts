import { compareSizes } from './growth';
import { type Portal, startPortal } from './portal';

const REQUESTS_PER_ROUND = 60;

export async function measureScale(small: Portal, largeCount: number): Promise<void> {
  const large = await startPortal(largeCount);
  try {
    await compareSizes('SQLite', small, large, REQUESTS_PER_ROUND);
    console.log(`\nPeak memory of the larger portal: ${Math.round(large.memoryMb().peak)} MB`);
  } finally {
    await large.stop();
  }
}
