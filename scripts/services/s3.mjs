import { randomBytes } from 'node:crypto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AwsClient } from 'aws4fetch';
import { freePort } from '../free-port.mjs';
import { onPath } from '../on-path.mjs';
import { startDaemon } from './daemon.mjs';

const PORT_FLAGS = ['s3', 'master', 'volume', 'filer'].flatMap((part) => [`-${part}.port`, `-${part}.port.grpc`]);

/**
 * Resolves to the address, the bucket and the keys of a new SeaweedFS, which checks every signature.
 * @param {string} folder
 */
export async function startS3(folder) {
  const weed = onPath('weed');
  if (!weed) throw new Error("SeaweedFS's `weed` is needed on the PATH. It is conda-forge's package seaweedfs.");
  const keys = { accessKeyId: 'portal', secretAccessKey: randomBytes(16).toString('hex') };
  const credentials = [{ accessKey: keys.accessKeyId, secretKey: keys.secretAccessKey }];
  const identities = [{ name: 'portal', credentials, actions: ['Admin', 'Read', 'Write', 'List'] }];
  mkdirSync(folder, { mode: 0o700 });
  writeFileSync(join(folder, 's3.json'), JSON.stringify({ identities }));

  const ports = await Promise.all(PORT_FLAGS.map(freePort));
  const args = [
    ...['server', '-dir=.', '-ip=127.0.0.1', '-ip.bind=127.0.0.1', '-master.telemetry=false'],
    ...['-master.volumeSizeLimitMB=256', '-volume.max=50', '-volume.minFreeSpace=100MiB'],
    ...['-s3', '-s3.config=s3.json', '-s3.port.iceberg=0', '-s3.localSocket=s3.sock', '-filer.localSocket=filer.sock'],
    ...PORT_FLAGS.map((flag, index) => `${flag}=${ports[index]}`),
  ];
  const s3 = { endpoint: `http://127.0.0.1:${ports[0]}`, bucket: 'documents', ...keys };
  const client = new AwsClient({ ...keys, service: 's3', retries: 0 });
  await startDaemon(weed, args, { cwd: folder, killSignal: 'SIGKILL' }, async () => {
    await client.fetch(`${s3.endpoint}/${s3.bucket}`, { method: 'PUT' });
    const stored = await client.fetch(`${s3.endpoint}/${s3.bucket}/ready`, { method: 'PUT', body: 'ready' });
    if (!stored.ok) throw new Error(await stored.text());
  });
  return s3;
}
