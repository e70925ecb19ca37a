import { type AnyDb, createTableWithId, primaryKey, refersTo, required } from './schema';

export async function createInvitationTables(db: AnyDb): Promise<void> {
  const statements = [
    createTableWithId(db, 'invitations')
      .addColumn('name', 'text', required)
      .addColumn('email', 'text', (column) => column.unique())
      .addColumn('phone', 'text')
      .addColumn('role', 'text', required)
      .addColumn('branch_id', 'integer', refersTo('branches'))
      .addColumn('sender_id', 'integer', refersTo('users'))
      .addColumn('expires_at', 'bigint', required)
      .addColumn('mailed_at', 'bigint')
      .addColumn('linked_at', 'bigint')
      .addColumn('created_at', 'bigint', required),
    db.schema
      .createTable('invitation_links')
      .addColumn('token_hash', 'text', primaryKey)
      .addColumn('invitation_id', 'integer', refersTo('invitations'))
      .addColumn('sender_id', 'integer', refersTo('users'))
      .addColumn('expires_at', 'bigint', required),
    // Set-up fills it, so it stays empty for a firm that is already at work.
    db.schema.createTable('first_steps').addColumn('step', 'text', primaryKey).addColumn('state', 'text', required),
  ];
  for (const statement of statements) await statement.execute();
}
