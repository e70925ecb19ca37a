import type { PostgresPool, PostgresPoolClient } from 'kysely';
import pg from 'pg';
import { parse } from 'pg-connection-string';
import { SECOND } from '../durations';
import { errorCode, Outage } from '../failures';
import { markIfDirect } from './postgres-presence';

const PATIENCE = 4 * SECOND;
const CONNECTIONS = 10;
/** The link broke, the server stops, gave up on this transaction or has become a standby. */
const PASSING_STATES = /^(08...|57P0.|57014|53[23]00|40P01|25006|25P03)$/;

const { INT8, NUMERIC } = pg.types.builtins;
/** Numbers, as SQLite gives them. A sum that can pass 2^53 is cast to text by its query. */
const types = new pg.TypeOverrides();
types.setTypeParser(INT8, Number);
types.setTypeParser(NUMERIC, Number);

// A broken connection fails its statement as well, but an error without any listener would end the process.
const ignore = () => {};

async function answers(config: pg.ClientConfig): Promise<boolean> {
  const probe = new pg.Client(config).on('error', ignore);
  try {
    await probe.connect();
    await probe.end();
    return true;
  } catch (error) {
    return error instanceof pg.DatabaseError;
  }
}

/** A statement may take as long as a migration needs, but not wait for a server that has gone silent. */
function watched(client: pg.PoolClient, config: pg.ClientConfig): PostgresPoolClient {
  let broken = false;

  async function query(text: string, values: unknown[]) {
    let waiting = true;
    const watch = setInterval(async () => {
      if (!(await answers(config)) && waiting) await client.end();
    }, PATIENCE);
    try {
      return await client.query(text, values);
    } catch (error) {
      if (error instanceof pg.DatabaseError && !PASSING_STATES.test(errorCode(error) ?? '')) throw error;
      broken = true;
      throw new Outage('database', error);
    } finally {
      waiting = false;
      clearInterval(watch);
    }
  }

  // Kysely's type also asks for cursors, which nothing here uses.
  return { query, release: (discard?: boolean) => client.release(broken || discard) } as unknown as PostgresPoolClient;
}

/** Connects on demand and drops a connection that failed, so it needs no help to get over an outage. */
export function createPool(connectionString: string): PostgresPool {
  const config = {
    types,
    fallback_application_name: 'loan-portal',
    connectionTimeoutMillis: PATIENCE,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30 * SECOND,
    // Given the address, pg reads its certificates for each connection, and a missing file then ends the process.
    ...(parse(connectionString) as pg.ClientConfig),
  };
  const pool = new pg.Pool({ ...config, max: CONNECTIONS, idleTimeoutMillis: 60 * SECOND });
  const used = new WeakSet<pg.PoolClient>();
  pool.on('error', ignore).on('connect', (client) => client.on('error', ignore));
  return {
    async connect() {
      const client = await pool.connect().catch((error) => {
        throw new Outage('database', error);
      });
      const connection = watched(client, config);
      if (used.has(client)) return connection;
      used.add(client);
      await markIfDirect(connection, (client as pg.PoolClient & { processID: number }).processID).catch((error) => {
        client.release(true);
        throw error;
      });
      return connection;
    },
    end: () => pool.end(),
  };
}
