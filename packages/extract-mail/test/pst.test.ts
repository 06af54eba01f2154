import { utf16 } from '@weblode/test-support/bytes';
import { fuzz } from '@weblode/test-support/fuzz';
import { expect, test } from 'vitest';
import { dataFile, properties, recipients } from './data-file.js';
import { read, wordsOf } from './read.js';

const [SUBJECT, BODY, NAME, DATA, FILE_NAME] = [0x37, 0x1000, 0x3001, 0x3701, 0x3707];

const REPLY = {
  id: 0x24,
  parent: 0x8042,
  data: properties({ [SUBJECT]: '\x01\x05Re: Tides', [BODY]: { type: 0x1f, subnode: 0x3f } }),
  subnodes: [
    { id: 0x3f, data: [utf16('High water '), utf16('at noon')] },
    { id: 0x692, data: recipients([['Ann', 'ann@example.com']]) },
    { id: 0x25, data: properties({ [FILE_NAME]: 'log.txt', [DATA]: Buffer.from('Wind west') }) },
    {
      id: 0x45,
      data: properties({ [NAME]: 'Earlier', [DATA]: { object: 0x64 } }),
      subnodes: [{ id: 0x64, data: properties({ [SUBJECT]: 'Tides', [BODY]: 'When?' }) }],
    },
  ],
};
const NODES = [
  REPLY,
  { id: 0x44, parent: 0x8042, data: properties({ [SUBJECT]: 'Boats' }) },
  { id: 0x8022, parent: 0x122, data: properties({ [NAME]: 'Top of Personal Folders' }) },
  { id: 0x8042, parent: 0x8022, data: properties({ [NAME]: 'Inbox' }) },
];

test.each([false, true])(
  'reads each message with its folder and attachments (ANSI: %s)',
  async (ansi) => {
    const { embedded, warnings } = await read(dataFile(NODES, { ansi }));
    expect(embedded.map(({ metadata }) => metadata.resourceName)).toEqual([
      'Inbox/message-1.msg',
      'Inbox/message-2.msg',
    ]);
    expect(wordsOf(embedded[0])).toBe('Re: Tides To Ann <ann@example.com> High water at noon');
    expect(embedded[0].embedded.map(wordsOf)).toEqual(['Wind west', 'Tides When?']);
    expect(warnings).toEqual([]);
  },
);

test('reads past a damaged message, and says so', async () => {
  const { embedded, warnings } = await read(dataFile(NODES.with(0, { ...REPLY, data: 'lost' })));
  expect([embedded.map(wordsOf), warnings[0].code]).toEqual([['Boats'], 'malformed']);
});

test('refuses a file that is cut before its index, and one over the limit', async () => {
  const file = dataFile(NODES);
  await expect(read(file.subarray(0, -600))).rejects.toMatchObject({ code: 'truncated' });
  await expect(read(file, { limits: { maxEntries: 1 } })).rejects.toMatchObject({
    code: 'limit-exceeded',
  });
});

test('survives damage', () => fuzz([dataFile(NODES)], read));
