import type { Services } from '../../platform/context';
import type { MasterKey } from '../../platform/encryption/vault';
import { changeKey } from './change-key';
import { scrubAfterEncrypting } from './task';

/** Moves the data from the key with which it was opened to another, and leaves nothing under the old one. */
export async function rotateKey(services: Services, key: MasterKey): Promise<void> {
  const { transact, features, vault } = services;
  await transact(['encryption'], (tx) => changeKey(tx, features, vault, key));
  await scrubAfterEncrypting(services);
}
