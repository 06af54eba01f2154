import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { Worker } from 'node:worker_threads';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { rtf } from '../../test/inputs.js';
import { createExtractorPool } from '../index.js';

const PLUGIN = new URL('../../test/faulty-plugin.mjs', import.meta.url);
const BUILT = new URL('../../dist/index.js', import.meta.url);
const PATIENCE = { timeout: 60_000 };

function newPool(options = { plugins: [PLUGIN] }) {
  const pool = createExtractorPool({ size: 1, ...options });
  onTestFinished(() => pool.close());
  return pool;
}

const pidOf = async (pool) => Number((await pool.extract(Buffer.from('pid'))).text);

/** A process that has ended but was not waited for does not count. */
function isRunning(pid) {
  try {
    process.kill(pid, 0);
    return process.platform !== 'linux' || !/\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8'));
  } catch {
    return false;
  }
}

test.each([
  ['spin', 'limit-exceeded', 'limits.timeout', { timeout: 50 }],
  ['swell', 'limit-exceeded', 'maxMemory', {}],
  ['die', 'crashed', 'SIGKILL', {}],
  ['throwLater', 'crashed', 'SyntaxError', {}],
])('a parser that does "%s" costs one file', async (fault, code, cause, limits) => {
  const pool = newPool({ plugins: [PLUGIN], maxMemory: 200 * 2 ** 20 });
  const [lost, next] = await Promise.all([
    pool.extract(Buffer.from(fault), { limits }).catch((error) => error),
    pool.extract(rtf('fine')),
  ]);
  expect(lost).toMatchObject({ code, message: expect.stringContaining(cause) });
  expect(next.text).toBe('fine');
});

describe('files in bulk', () => {
  const readAll = (pool, files, options = {}) =>
    Promise.all(
      files.map((file) =>
        pool.extract(Buffer.from(file), { bulk: true, ...options }).then(
          ({ text }) => text,
          (error) => error.code ?? error,
        ),
      ),
    );

  test('share one child, which has them all in hand', async () => {
    const pool = newPool({ plugins: [PLUGIN], size: 2 });
    const reading = readAll(pool, Array(10).fill('pid'));
    await new Promise(setImmediate);
    expect([pool.running, pool.waiting]).toEqual([10, 0]);
    expect(new Set(await reading).size).toBe(1);
  });

  test('start a second child only when there are enough to repay it', async () => {
    const pool = newPool({ plugins: [PLUGIN], size: 2 });
    const childrenFor = async (sizeToCome) =>
      new Set(await readAll(pool, Array(300).fill('pid'), { brief: true, sizeToCome })).size;
    expect(await childrenFor(1e6)).toBe(1);
    expect(await childrenFor(1e9)).toBe(2);
  });

  test.each([false, true])('lose only the one that kills their child; brief: %s', async (brief) => {
    const long = 'tide '.repeat(50_000).trim();
    const results = await readAll(newPool(), ['a', long, 'die', 'b', 'die', 'c'], { brief });
    expect(results).toEqual(['a', long, 'crashed', 'b', 'crashed', 'c']);
  });

  test('that are brief lose only the one that hangs, or that cannot be sent', async () => {
    const pool = newPool();
    const options = { brief: true, limits: { timeout: 500 } };
    const results = await readAll(pool, ['a', 'b', 'spin', 'c'], options);
    expect(results).toEqual(['a', 'b', 'limit-exceeded', 'c']);
    const mixed = [{}, { password: Symbol() }, {}].map((more) =>
      readAll(pool, ['a'], { brief: true, ...more }),
    );
    expect((await Promise.all(mixed)).flat()).toEqual(['a', 'invalid-argument', 'a']);
  });

  test('leave a child that is stuck on one of them', async () => {
    const pool = newPool({ plugins: [PLUGIN], size: 2 });
    const stuck = readAll(pool, ['spin']);
    expect(await readAll(pool, ['a', 'b'])).toEqual(['a', 'b']);
    expect(pool.running).toBe(1);
    await pool.close();
    await stuck;
  });

  test('can be aborted while they wait in a child, which lives on', async () => {
    const pool = newPool();
    const stop = new AbortController();
    const calls = [
      readAll(pool, ['pid']),
      readAll(pool, ['b'], { signal: stop.signal }),
      readAll(pool, ['pid']),
    ];
    await new Promise(setImmediate);
    stop.abort('enough');
    const [[before], [aborted], [after]] = await Promise.all(calls);
    expect([aborted, after]).toEqual(['enough', before]);
  });
});

test("runs a caller's task with the plugins, piece by piece", async () => {
  const task = { module: new URL('../../test/task.mjs', import.meta.url).href, name: 'spell' };
  const run = newPool().run(task, Buffer.from('ab'), { suffix: '!' });
  expect([await run.next(), await run.next(), await run.next()]).toEqual([
    { done: false, value: 'a!' },
    { done: false, value: 'b!' },
    { done: true, value: ['fault'] },
  ]);
});

test('replaces its child after a file of very many pieces', async () => {
  const pool = newPool();
  const pid = await pidOf(pool);
  const task = { module: new URL('../../test/task.mjs', import.meta.url).href, name: 'spell' };
  let text = '';
  for await (const piece of pool.run(task, Buffer.alloc(100, 'a'), { suffix: '' })) text += piece;
  expect(text).toBe('a'.repeat(100));
  expect(await pidOf(pool)).not.toBe(pid);
});

test('keeps its child after a bad file, and replaces one that died while idle', async () => {
  const pool = newPool();
  const pid = await pidOf(pool);
  await expect(pool.extract(Buffer.alloc(9))).rejects.toMatchObject({
    code: 'unsupported-type',
    mime: 'application/octet-stream',
  });
  expect(await pidOf(pool)).toBe(pid);
  process.kill(pid, 'SIGKILL');
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow(), PATIENCE);
  expect(await pidOf(pool)).not.toBe(pid);
});

test('counts its queue, and an abort frees a place in it or a child', async () => {
  const pool = newPool();
  const [first, second] = [new AbortController(), new AbortController()];
  const [running, waiting] = [first, second].map(({ signal }) =>
    pool.extract(Buffer.from('spin'), { signal }).catch((reason) => reason),
  );
  await expect.poll(() => [pool.running, pool.waiting]).toEqual([1, 1]);
  second.abort('second');
  expect([await waiting, pool.waiting]).toEqual(['second', 0]);
  first.abort('first');
  expect([await running, pool.running]).toEqual(['first', 0]);
});

test('reads text itself while its children are taken', async () => {
  const pool = newPool({});
  const parts = pool.extractParts(rtf('tide '.repeat(100_000)));
  await parts.next();
  expect(pool.running).toBe(1);
  expect((await pool.extract(Buffer.from('<p>page'))).text).toBe('page');
  await parts.return();
  expect((await pool.extract(rtf('next'))).text).toBe('next');
});

test('closing fails the calls under way and ends the children', async () => {
  const pool = newPool();
  const pid = await pidOf(pool);
  const calls = ['spin', 'pid'].map((file) => pool.extract(Buffer.from(file)).catch(String));
  await pool.close();
  expect(isRunning(pid)).toBe(false);
  calls.push(pool.extract(rtf('late')).catch(String));
  expect(new Set(await Promise.all(calls))).toEqual(new Set(['ExtractError: The pool is closed.']));
});

test.each([{ size: 0 }, { isolate: 'none' }, { maxMemory: 512 }])('refuses %j', (options) => {
  expect(() => createExtractorPool(options)).toThrow(Object.keys(options)[0]);
});

test('refuses functions and plugins that cannot reach a child', async () => {
  await expect(newPool({}).extract(rtf('a'), { parsers: [] })).rejects.toThrow('as plugins');
  await expect(newPool({ plugins: ['none.mjs'] }).extract(rtf('a'))).rejects.toThrow('none.mjs');
});

describe('leaves no process behind', () => {
  const program = (file, report) => `import('${BUILT}').then(async ({ createExtractorPool }) => {
    const pool = createExtractorPool({ plugins: ['${PLUGIN}'] });
    for await (const { text } of pool.extractParts(Buffer.from('${file}'))) {
      if (text) ${report}(text.split(' ')[0]);
    }
  })`;

  async function expectToEnd(pid) {
    expect(Number(pid)).toBeGreaterThan(0);
    await expect.poll(() => isRunning(Number(pid)), PATIENCE).toBe(false);
  }

  test('when a program ends without closing it', async () => {
    const source = program('pid', 'console.log');
    await expectToEnd((await promisify(execFile)(process.execPath, ['-e', source])).stdout);
  });

  test('when a program is killed while a parser spins', async () => {
    const owner = spawn(process.execPath, ['-e', program('announceAndSpin', 'console.log')]);
    const [pid] = await once(owner.stdout, 'data');
    owner.kill('SIGKILL');
    await expectToEnd(String(pid));
  });

  test('when a worker thread is ended while a parser spins', async () => {
    const source = program('announceAndSpin', "require('worker_threads').parentPort.postMessage");
    const owner = new Worker(source, { eval: true, execArgv: [] });
    const [pid] = await once(owner, 'message');
    await owner.terminate();
    await expectToEnd(pid);
  });
});
