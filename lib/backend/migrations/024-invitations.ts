import type { AnyDb } from './schema';

export async function createInvitationTables(_db: AnyDb): Promise<void> {}
