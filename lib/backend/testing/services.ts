import { randomBytes } from 'node:crypto';
import { AwsClient } from 'aws4fetch';
import pg from 'pg';

/** The PostgreSQL and S3 servers that `npm run test:services` started. Null under `npm test`. */
export const services = JSON.parse(process.env.TEST_SERVICES ?? 'null');

export async function administer(statement) {
  const client = new pg.Client(`${services.postgres}/postgres`);
  await client.connect();
  await client.query(statement).finally(() => client.end());
}

/**
 * A new database, empty unless it has a `template`, and an empty part of the bucket:
 * as the backend's `options`, and as the server's `environment`.
 */
export async function freshServices(template = 'template1') {
  const name = `portal_${randomBytes(8).toString('hex')}`;
  // Owned by a user without special rights, as a hosted database is.
  await administer(`create database ${name} owner portal template ${template}`);
  const databaseUrl = `${services.postgres.replace('//admin:', '//portal:')}/${name}`;
  const { endpoint, bucket, ...keys } = services.s3;
  const s3 = { url: `${endpoint}/${bucket}/${name}/`, region: 'us-east-1', ...keys };
  const client = new AwsClient({ ...s3, service: 's3' });

  async function fileIds(after = '') {
    const query = `list-type=2&prefix=${name}/${after && `&start-after=${name}/${after}`}`;
    const listing = await (await client.fetch(`${endpoint}/${bucket}?${query}`)).text();
    const ids = [...listing.matchAll(/<Key>\w+\/([^<]+)<\/Key>/g)].map(([, id]) => id);
    return listing.includes('<IsTruncated>true') ? [...ids, ...(await fileIds(ids.at(-1)))] : ids;
  }

  return {
    name,
    options: { databaseUrl, s3 },
    environment: {
      DATABASE_URL: databaseUrl,
      SESSION_SECRET: randomBytes(32).toString('hex'),
      S3_ENDPOINT: endpoint,
      S3_BUCKET: bucket,
      S3_PREFIX: name,
      S3_ACCESS_KEY_ID: keys.accessKeyId,
      S3_SECRET_ACCESS_KEY: keys.secretAccessKey,
    },
    fileIds,
    async loseFiles() {
      for (const id of await fileIds()) await client.fetch(s3.url + id, { method: 'DELETE' });
    },
    remove: () => administer(`drop database ${name} with (force)`),
  };
}
