import { type Connection, connect } from '@/lib/gateway/remote/connect';
import type { ExistingBackend, Fault } from '@/lib/gateway/remote/options';
import { sessionSecret } from './settings/session-secret';
import type { Settings } from './settings/settings';

/** Lends the gateway the built-in backend's file handling, so that files are checked and served alike with both. */
export async function connectToBackend(
  settings: Settings,
  backend: ExistingBackend,
  report: (fault: Fault) => void,
): Promise<Connection> {
  const [{ inspectFile }, { resizeImage }, { fileResponse }] = await Promise.all([
    import('@/lib/backend/platform/files/inspect'),
    import('@/lib/backend/platform/files/images'),
    import('@/lib/backend/platform/file-response'),
  ]);
  const files = { inspectFile, resizeImage, fileResponse };
  return connect({ ...backend, secret: sessionSecret(settings), files, report });
}
