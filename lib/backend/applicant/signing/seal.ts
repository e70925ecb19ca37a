import { generateKeyPair, randomBytes } from 'node:crypto';
import { promisify } from 'node:util';
import { addYears } from 'date-fns/addYears';
import { readBusiness } from '../../firm/business/business';
import type { Operation, Services } from '../../platform/context';
import { fileResponse } from '../../platform/file-response';
import type { Seal } from '../../platform/pdf/papers/paper';

/** Longer than anyone keeps an agreement, since nothing would renew it. */
const YEARS = 50;
const COMMON_NAME_LETTERS = 64;

async function makeSeal(businessName: string, now: number): Promise<Seal> {
  const { asn1, md, pki } = (await import('node-forge')).default;
  const { publicKey, privateKey } = await promisify(generateKeyPair)('rsa', {
    modulusLength: 3072,
    publicKeyEncoding: { type: 'spki', format: 'pem' },
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
  });
  // The library encodes other letters twice when it reads the certificate back, which would break the seal.
  const value =
    businessName
      .replace(/[^ -~]/g, '')
      .trim()
      .slice(0, COMMON_NAME_LETTERS) || 'Loan portal';
  const name = [{ name: 'commonName', value, valueTagClass: asn1.Type.UTF8 as number }];
  const certificate = Object.assign(pki.createCertificate(), {
    publicKey: pki.publicKeyFromPem(publicKey),
    serialNumber: `01${randomBytes(15).toString('hex')}`,
    validity: { notBefore: addYears(now, -1), notAfter: addYears(now, YEARS) },
  });
  certificate.setSubject(name);
  certificate.setIssuer(name);
  certificate.setExtensions([{ name: 'keyUsage', digitalSignature: true, nonRepudiation: true }]);
  certificate.sign(pki.privateKeyFromPem(privateKey), md.sha256.create());
  return { certificate: pki.certificateToPem(certificate), private_key: privateKey };
}

/** Made once and kept in the database, so that every instance seals alike and a restore keeps it. */
export async function sealOf(services: Services): Promise<Seal> {
  const { db, vault, now } = services;
  const found = await db.selectFrom('seals').selectAll().executeTakeFirst();
  if (found) return { certificate: found.certificate, private_key: vault.unwrap(found.private_key) };
  const { certificate, private_key } = await makeSeal((await readBusiness(db)).name, now());
  await db
    .insertInto('seals')
    .values({ name: 'agreements', certificate, private_key: vault.wrap(private_key) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return sealOf(services);
}

export const getCertificate: Operation<'GET /seal-certificate'> = async (context) =>
  fileResponse(Buffer.from((await sealOf(context)).certificate), {
    name: 'seal-certificate.pem',
    mediaType: 'application/x-pem-file',
  });
