import { execFile } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { readOutcome } from '../../lib/cluster/reconfigure-log';
import script from '../../lib/cluster/reconfigure.py';
import { tenantNames } from '../../lib/cluster/tenant-names';
import { describeWithPython } from '../support/python';
import { folder } from '../support/synth';

describe("the outcome in a scheduler's log", () => {
  const info = (message) => `INFO zuul.Scheduler: ${message}`;
  const BEGIN = info('Reconfiguration beginning (smart=True, tenants=None)');
  const COMPLETE = info('Reconfiguration complete (smart: True, tenants: None, duration: 1 seconds)');
  const failure = (where, last) =>
    ['Exception in run handler:', `  File "x.py", line 1, in ${where}`, last].map((line) => `ERROR zuul.Scheduler: ${line}`);

  test.each([
    ['live', [BEGIN, info('other work'), COMPLETE]],
    ['live', [...failure('run', 'KeyError: unrelated'), BEGIN, COMPLETE]],
    [
      'rejected',
      [BEGIN, ...failure('readConfig', 'voluptuous.error.MultipleInvalid: extra keys'), 'DEBUG zuul.Scheduler: Reconfiguration complete'],
    ],
    ['failed', [BEGIN, ...failure('loadTenant', 'Exception: no repository'), BEGIN, COMPLETE]],
    ['unconfirmed', []],
    ['unconfirmed', [COMPLETE]],
    ['unconfirmed', [BEGIN, 'DEBUG zuul.Scheduler: Reconfiguration complete']],
    ['unconfirmed', [info("Reconfiguration beginning (smart=False, tenants=['a'])"), COMPLETE]],
  ])('is %s for %j', async (outcome, lines) => {
    expect(await readOutcome(lines, 'smart=True', () => {})).toMatchObject({ outcome });
  });
});

describe('the tenants of a file', () => {
  test('keep their names, through anchors, merges, tags and Windows line ends', () => {
    const file = '\ufeff- tenant: &a\r\n    name: no\r\n    x: !!int 1\r\n- tenant: {<<: *a, name: 1.10, name: 2.10}\r\n- role: {}\r\n';
    expect(tenantNames(Buffer.from(file))).toEqual({ names: ['no', '2.10'] });
  });

  test.each(['', '[]', 'a: b', '- x', '- *hunter2', '- "hunter2', '- a: b: hunter2'])(
    'are none in %j, and the reason quotes nothing',
    (file) => {
      expect(tenantNames(Buffer.from(file))).toEqual({ problem: expect.not.stringContaining('hunter2') });
    },
  );
});

describeWithPython('the script in the scheduler', () => {
  async function run(expected, fields = {}) {
    const directory = folder({ 'main.yaml': 'mounted', 'zuul.conf': '[web]\nroot = https://zuul.example.org\n' });
    const commands = [];
    const server = createServer((connection) => commands.push(text(connection)));
    await once(server.listen(join(directory, 's')), 'listening');
    const running = promisify(execFile)('python3', ['-I', '-c', script]);
    const paths = { path: join(directory, 'main.yaml'), config: join(directory, 'zuul.conf'), socket: join(directory, 's') };
    running.child.stdin.write(
      `${JSON.stringify({ ...paths, sha256: createHash('sha256').update(expected).digest('hex'), waitSeconds: 0, command: 'smart-reconfigure', ...fields })}\n`,
    );
    const answer = JSON.parse((await running).stdout);
    await once(server.close(), 'close');
    return { answer, commands: await Promise.all(commands) };
  }

  test('never asks a scheduler whose file is stale', async () => {
    expect(await run('newer')).toEqual({ answer: null, commands: [] });
  });

  test('asks for a full reconfigure only when a cached setting has changed', async () => {
    const { answer, commands } = await run('mounted');
    expect(commands).toEqual(['smart-reconfigure\n']);
    expect((await run('mounted', { settings: answer.settings })).commands).toEqual(['smart-reconfigure\n']);
    expect((await run('mounted', { settings: 'other' })).commands).toEqual(['full-reconfigure\n']);
  });
});
