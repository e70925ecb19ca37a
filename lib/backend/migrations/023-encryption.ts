import type { AnyDb } from './schema';

export async function createEncryptionTables(_db: AnyDb): Promise<void> {}
