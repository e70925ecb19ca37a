import { limits } from './limits';
import { accept, type Parsed, refuse } from './parsed';
import { plainCharacters } from './text';

const EMAIL = /^[\w!#$%&'*+/=?^`{|}~-]+(\.[\w!#$%&'*+/=?^`{|}~-]+)*@([a-z\d][a-z\d-]*\.)+[a-z][a-z\d-]+$/;

/** Lower case throughout, so that case never matters for login or uniqueness. */
export function parseEmail(text: string): Parsed<string> {
  const address = plainCharacters(text).toLowerCase();
  return address.length <= limits.email && EMAIL.test(address) ? accept(address) : refuse('email');
}
