import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { read } from '../../../test/read.js';

const u2 = (...values) => Buffer.from(values.flatMap((value) => [value >> 8, value & 0xff]));

function buildClass() {
  const pool = [];
  const constant = (tag, ...bytes) => pool.push(Buffer.concat([Buffer.of(tag), ...bytes]));
  const text = (value) => constant(1, u2(Buffer.byteLength(value)), Buffer.from(value));
  const type = (name) => constant(7, u2(text(name)));
  const long = constant(5, u2(0, 0, 1, 0));
  pool.push(Buffer.alloc(0));
  const body = Buffer.concat([
    u2(0x21, type('sea/Tide'), type('sea/Event'), 1, type('java/lang/Cloneable')),
    u2(1, 0x18, text('HÖHE'), text('J'), 1, text('ConstantValue'), 0, 2, long),
    u2(3, 0x1, text('<init>'), text('([[ILjava/lang/String;)V'), 1, text('Code'), 0, 2, 0),
    u2(0x1000, text('lambda$0'), text('()V'), 0),
    u2(0x4, text('next'), text('()Lsea/Tide;'), 1, text('Exceptions'), 0, 4, 1, type('sea/Dry')),
  ]);
  return Buffer.concat([u2(0xcafe, 0xbabe, 0, 52, pool.length + 1), ...pool, body]);
}

test('writes the declaration of a class', async () => {
  const { text, metadata } = await read(buildClass());
  expect(metadata['dc:title']).toBe('Tide');
  expect(text.split('\n')).toEqual([
    'package sea;',
    '',
    'public class Tide extends sea.Event implements Cloneable {',
    '    static final long HÖHE = 65536;',
    '    public Tide(int[][], String);',
    '    protected sea.Tide next() throws sea.Dry;',
    '}',
  ]);
});

test('refuses a class that is cut short', async () => {
  await expect(read(buildClass().subarray(0, -3))).rejects.toMatchObject({ code: 'truncated' });
});

test('survives fuzzing', () => fuzz([buildClass()], read));
