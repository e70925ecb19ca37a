import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** In a process of its own, which a failure ends. */
function runTogetherOf(...commandLines: string[]) {
  const script = `
    import { runTogether } from '${new URL('run-together.mjs', import.meta.url)}';
    await runTogether(...process.argv.slice(1));
    console.log('went on');`;
  return spawnSync(process.execPath, ['--input-type=module', '-e', script, ...commandLines], { encoding: 'utf8' });
}

test('it goes on once every command has succeeded', () => {
  expect(runTogetherOf('echo done', 'echo done')).toMatchObject({ status: 0, stdout: 'done\ndone\nwent on\n' });
});

test.each([
  ['exit 3', 'echo done'],
  ['echo done', 'exit 3'],
])('of "%s" and "%s" the failure is named and ends the run, and the other finishes', (...commandLines) => {
  expect(runTogetherOf(...commandLines)).toMatchObject({ status: 1, stdout: 'done\n', stderr: '\nFailed: exit 3\n' });
});
