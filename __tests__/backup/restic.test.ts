import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { chmodSync } from 'node:fs';
import { join } from 'node:path';
import { Repository } from '../../lib/backup/repository';
import { connectRestic, ResticError } from '../../lib/backup/restic';
import { folder, ROOT } from '../support/synth';

/** The cluster suites run real restic. These are the answers that it gives only rarely. */

describe('restic.sh', () => {
  const ECHO = `#!/bin/sh
shift 3
[ "$1" != fail ] || { echo 'Fatal: it failed' >&2; exit 11; }
printf '%s|' "$RESTIC_PASSWORD" "\${sshkey-none}" "$@"`;
  let shell;

  async function start() {
    const work = folder();
    const bin = folder({ restic: ECHO });
    chmodSync(join(bin, 'restic'), 0o755);
    const credentials = folder({ RESTIC_PASSWORD: '\ufeff a "b" $(c) \\n\r\n', sshkey: 'key', 'key.json': '{}' });
    const env = { PATH: `${bin}:${process.env.PATH}` };
    shell = spawn('sh', [join(ROOT, 'lib/in-pod/restic.sh'), work, credentials], { env, stdio: 'ignore' });
    return connectRestic(work);
  }

  afterEach(() => shell.kill('SIGKILL'));

  test('passes arguments and credentials on as text, and gives each exit code back', async () => {
    const restic = await start();
    await expect(restic(['fail'])).rejects.toMatchObject({ code: 11, message: 'restic: Fatal: it failed.' });
    expect(await restic([' * ', '$HOME\\', '--tag=a b'])).toBe(' a "b" $(c) \\n|none| * |$HOME\\|--tag=a b|');
    await expect(restic(['two\nlines'])).rejects.toThrow('one line');
  });

  test('that has died is an error, and no success', async () => {
    const restic = await start();
    shell.kill('SIGKILL');
    await once(shell, 'exit');
    await expect(restic(['list'])).rejects.toThrow();
  });
});

const BROKEN_OFF = 'signal terminated received, cleaning up\nFatal: unable to open config file: context canceled\n';

test.each([
  [`Stat(<config/>) returned error, retrying after 1.3s: Stat: Access Denied.\n${BROKEN_OFF}`, 'Stat: Access Denied'],
  [BROKEN_OFF, 'the storage does not answer'],
  ['{"message_type":"exit_error","code":1,"message":"Fatal: no\\nspace"}\n', 'Fatal: no space'],
  ['', 'exit code 1'],
])('the cause is found in %j', (stderr, cause) => {
  expect(new ResticError(1, stderr).message).toBe(`restic: ${cause}.`);
});

test.each([1, 11, 12, 130])('exit code %d never counts as an empty repository', async (code) => {
  const restic = jest.fn().mockRejectedValue(new ResticError(code, 'Fatal: unable to open config file'));
  await expect(new Repository(restic).readOrCreate()).rejects.toThrow(ResticError);
  expect(restic).toHaveBeenCalledTimes(1);
});

test('nor does a repository that has lost only its config', async () => {
  const restic = async ([verb]) => {
    throw verb === 'init' ? new ResticError(1, 'repository already contains keys') : new ResticError(10, '');
  };
  await expect(new Repository(restic).readOrCreate()).rejects.toThrow('already contains keys');
});
