// Runs a command beside a PostgreSQL and an S3 server of its own, which it finds in TEST_SERVICES.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { startPostgres } from './services/postgres.mjs';
import { startS3 } from './services/s3.mjs';

const [program, ...args] = process.argv.slice(2);
if (!program) throw new Error('Name a command, like: node scripts/with-services.mjs npx vitest run lib/backend/cases');

const folder = mkdtempSync(join(tmpdir(), 'portal-services-'));
// PostgreSQL may run as another user, who has to get to its own folder.
chmodSync(folder, 0o711);
process.once('exit', () => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => process.exit(1));

const [s3, postgres] = await Promise.all([startS3(join(folder, 's3')), startPostgres(join(folder, 'postgres'))]);
const env = { ...process.env, TEST_SERVICES: JSON.stringify({ postgres: postgres.url, s3 }) };
const command = spawn(program, args, { stdio: 'inherit', env });
process.once('exit', () => command.kill());
const [status] = await once(command, 'exit');
process.exit(status ?? 1);
