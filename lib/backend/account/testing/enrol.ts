import { PASSWORD } from '../../testing/firm';
import { codeAt, HALF_MINUTE } from './authenticator';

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
