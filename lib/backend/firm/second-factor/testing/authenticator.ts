import { createHmac } from 'node:crypto';
import { PASSWORD } from '../../../testing/firm';

const BASE32 = 'ABCDEFGHIJKLMNOPQRSTUVWXYZ234567';

export const HALF_MINUTE = 30_000;

/** RFC 6238 without the product's library, as a user's app would be. */
export function codeAt(secret, time) {
  const bits = [...secret].map((letter) => BASE32.indexOf(letter).toString(2).padStart(5, '0')).join('');
  const key = Buffer.from(bits.match(/.{8}/g).map((byte) => Number.parseInt(byte, 2)));
  const counter = Buffer.alloc(8);
  counter.writeBigUInt64BE(BigInt(Math.floor(time / HALF_MINUTE)));
  const mac = createHmac('sha1', key).update(counter).digest();
  return String((mac.readUInt32BE(mac.at(-1) & 15) & 0x7fffffff) % 1_000_000).padStart(6, '0');
}

/** Sets up the user's second factor. `nextCode` waits for a code that has not been used. */
export async function enrol(portal, user, proof = {}) {
  const { secret } = (await user.call('POST /second-factor/start', { body: { password: PASSWORD, ...proof } })).data;
  const code = (offset = 0) => codeAt(secret, portal.settings.now().getTime() + offset);
  const { data } = await user.call('POST /second-factor/confirm', { body: { code: code() } });
  function nextCode() {
    portal.wait(HALF_MINUTE);
    return code();
  }
  return { secret, code, nextCode, recoveryCodes: data.recovery_codes };
}
