const RUNS = ['01234567890123456789', 'abcdefghijklmnopqrstuvwxyz', 'qwertyuiopasdfghjklzxcvbnm'];

let listed: Promise<Set<string>> | undefined;

/** Loaded at the first new password, which most runs of the service never see. */
async function loadList(): Promise<Set<string>> {
  const { dictionary } = await import('@zxcvbn-ts/language-common');
  return new Set(dictionary['passwords-common']);
}

/** The list leaves out repeats and runs, which its own library finds by rule. */
export async function isCommonPassword(password: string): Promise<boolean> {
  const plain = password.normalize('NFKC').toLowerCase();
  const backwards = [...plain].reverse().join('');
  if (RUNS.some((run) => run.includes(plain) || run.includes(backwards))) return true;
  const repeated = /^(.+?)\1+$/su.exec(plain)?.[1];
  if (repeated && repeated.length <= 4) return true;

  listed ??= loadList();
  return (await listed).has(repeated ?? plain) || (await listed).has(plain);
}
