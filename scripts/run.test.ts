import { spawnSync } from 'node:child_process';
import { expect, test } from 'vitest';

/** In a process of its own, which a failed step ends. */
function runStepOf(program: string) {
  const commandLine = `node --eval "${program}"`;
  const script = `
    import { runStep } from '${new URL('run.mjs', import.meta.url)}';
    runStep('Building the pages', process.argv[1]);
    console.log('went on');`;
  const { status, stdout, stderr } = spawnSync(process.execPath, ['--input-type=module', '-e', script, commandLine], {
    encoding: 'utf8',
    maxBuffer: Number.POSITIVE_INFINITY,
  });
  return { status, stdout, stderr, commandLine };
}

const STEP = 'Building the pages, which can take a few minutes…\n';

test('a step that succeeds says what it does, off standard output, and hides what its command prints', () => {
  const result = runStepOf("console.log('Route (app)'); console.error('a notice')");

  expect(result).toMatchObject({ status: 0, stdout: 'went on\n', stderr: STEP });
});

test('a step that fails shows both its streams in order, names itself and ends with its status', () => {
  const result = runStepOf("console.log('one'); console.error('two'); console.log('three'); process.exitCode = 3");

  expect(result).toMatchObject({
    status: 3,
    stdout: '',
    stderr: `${STEP}one\ntwo\nthree\n\nBuilding the pages failed. The lines above are from: ${result.commandLine}\n`,
  });
});

test('the output of a failed step arrives whole, though it is more than a pipe holds', () => {
  const { stderr } = runStepOf("console.log('a line\\n'.repeat(500000)); process.exitCode = 1");

  expect(stderr.split('\n').filter((line) => line === 'a line').length).toBe(500_000);
  expect(stderr.slice(-200)).toContain('Building the pages failed.');
});
