import { readFileSync } from 'node:fs';
import { CommandError } from '../command-error';
import { decodeText } from './decode-text';

function read(file: string): Buffer {
  try {
    return readFileSync(file);
  } catch (error) {
    // Not the name, in case the key itself was given in its place.
    throw new CommandError(`--identity must name a file that can be read (${(error as NodeJS.ErrnoException).code}).`);
  }
}

/** The secret keys in a file that `age-keygen` wrote. */
export function readIdentities(file: string): string[] {
  const identities = decodeText(read(file)).match(/AGE-SECRET-KEY-[\w-]+/gi);
  if (identities) return identities.map((identity) => identity.toUpperCase());
  throw new CommandError(
    `${file} holds no secret key, which is a line that begins with AGE-SECRET-KEY-. ` +
      'If a passphrase protects the file, open it first with: age --decrypt',
  );
}
