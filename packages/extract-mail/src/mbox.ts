// A mailbox file (RFC 4155): messages one after another, each led by a "From " line.
import { checkLimit, type Parse } from '@weblode/extract-core';
import { decodeLatin1 } from '@weblode/extract-core/binary';

/** Some writers do not quote "From " in a body, so a header must follow for it to count. */
const SEPARATOR = /\nFrom [^\n]{1,500}\n(?=[!-9;-~]{1,100}:)/g;
const SENDER_OR_TIME = /^\nFrom (?:-|MAILER-DAEMON|\S*@)|\d:\d\d/;
/** Longer than any match of `SEPARATOR`, which may lie across two chunks. */
const OVERLAP = 1024;

/** Each message becomes an embedded document. Only one is in memory at a time. */
export const parse: Parse = async (source, output, { limits }) => {
  let message = '';
  let unsearched = '\n';
  let count = 0;

  async function endMessage(rest: string): Promise<void> {
    const text = (message + rest).replace(/\n>(>*From )/g, '\n$1').trimStart();
    message = '';
    if (text === '') return;
    await output.embed({
      content: Buffer.from(text, 'latin1'),
      name: `message-${++count}.eml`,
      type: 'message/rfc822',
    });
  }

  for await (const chunk of source.stream()) {
    const text = unsearched + decodeLatin1(chunk);
    let start = 0;
    for (const { 0: line, index } of text.matchAll(SEPARATOR)) {
      if (!SENDER_OR_TIME.test(line)) continue;
      await endMessage(text.slice(start, index));
      start = index + line.length;
    }
    const searched = Math.max(start, text.length - OVERLAP);
    message += text.slice(start, searched);
    unsearched = text.slice(searched);
    checkLimit('maxHeldBytes', limits, message.length);
  }
  await endMessage(unsearched);
};
