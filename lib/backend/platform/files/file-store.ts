/** Where the documents' bytes live. The database knows everything else about them. */
export interface FileStore {
  /** Resolves once the whole file would survive a power cut. */
  put(id: string, content: Uint8Array): Promise<void>;
  /** Fails with the code ENOENT when there is no such file. */
  read(id: string): Promise<Buffer>;
  /** A file that is already gone is no error. */
  delete(id: string): Promise<void>;
  /** Throws when files could not be stored. */
  check(): Promise<void>;
}
