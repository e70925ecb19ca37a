import type { FileKind, PreviewSize } from '@/lib/domain/documents';
import type { Role } from '@/lib/domain/roles';

/** From the settings. All but `url` count for a Laravel backend only. */
export interface ExistingBackend {
  /** Without a slash at the end. */
  url: string;
  fileOrigins: string[];
  publicUploadPath: string;
  roleIds: Partial<Record<Role, number>>;
  /** In which the backend writes a time that names no zone. */
  timeZone: string;
  business: { name?: string; phone?: string; email?: string };
}

/** For the admin, never for the browser. It names calls and fields, and holds no value of any field. */
export interface Fault {
  call: string;
  reason: string;
  requestId?: string;
}

/** Who waits for work on a file. */
interface Asker {
  signal?: AbortSignal;
  isApplicant?: boolean;
}

export interface FileTools {
  /** Throws the refusal for a file that the portal does not accept. */
  inspectFile(
    file: { name: string; content: Buffer },
    asker: Asker,
  ): Promise<{ name: string; kind: FileKind; media_type: string; is_locked: number }>;
  resizeImage(read: () => Promise<Buffer>, size: PreviewSize, asker: Asker): Promise<Buffer>;
  fileResponse(
    content: Buffer | ReadableStream<Uint8Array>,
    file: { name: string; mediaType: string; inline?: boolean },
  ): Response;
}

/** In milliseconds. */
export interface Patience {
  /** For all that one call needs. Under the browser's 10 s, so that the user gets our message. */
  call: number;
  /** A file may take any time while it moves. */
  stall: number;
}

export const usualPatience: Patience = { call: 9000, stall: 30_000 };

export interface RemoteOptions extends ExistingBackend {
  secret: string;
  files: FileTools;
  report: (fault: Fault) => void;
  patience?: Patience;
}
