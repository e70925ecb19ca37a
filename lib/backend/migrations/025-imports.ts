import type { AnyDb } from './schema';

export async function createImportTables(_db: AnyDb): Promise<void> {}
