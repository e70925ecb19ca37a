import { openS3Store, type S3Options } from '@/lib/backend/platform/files/s3-store';
import type { Findings } from './findings';

export async function checkBucket(s3: S3Options, findings: Findings): Promise<void> {
  try {
    await openS3Store(s3).check();
    findings.ok('Bucket', 'a file was stored, read and deleted');
  } catch (error) {
    findings.fail('Bucket', (error as Error).message);
  }
}
