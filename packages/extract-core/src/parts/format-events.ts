import { type MainOptions, mainContent } from '@weblode/main-content';
import { checkFormat, createWriter, VisibleMarkup, writeBody } from '../writers/writer.js';
import type { EventPart, Part } from './part.js';
import type { PartOptions } from './read-parts.js';

type EventOptions = Pick<PartOptions, 'to' | 'main'> & Pick<MainOptions, 'template'>;

/** Turns what `readEvents` gave for a file into what `readParts` gives for it. */
export async function* formatEvents(
  parts: AsyncIterable<EventPart>,
  { to = 'text', main, template }: EventOptions = {},
): AsyncGenerator<Part> {
  checkFormat(to);

  const open: { markup: VisibleMarkup; name: unknown }[] = [];
  for await (const part of parts) {
    if (part.kind === 'start') {
      const name = part.document.metadata.resourceName;
      open.push({ markup: new VisibleMarkup([createWriter(to)]), name });
      yield part;
      continue;
    }
    const { markup, name } = open[open.length - 1];
    const [writer] = markup.writers;
    if (part.kind === 'end') writer.finish?.();
    for (const event of part.kind === 'events' ? part.events : []) {
      if (event === null) markup.end();
      else if (typeof event === 'string') markup.text(event);
      else if ('name' in event) markup.start(event.name, event.attributes);
      else {
        const { page, role } = event;
        const options = role === 'whole' ? { template, headline: to === 'markdown' } : {};
        const shown = main && role !== 'converted' ? mainContent(page, options) : page;
        writeBody(shown, markup, role === 'whole' ? name : undefined);
      }
    }
    const text = writer.take();
    if (text) yield { kind: 'content', text };
    if (part.kind === 'events') continue;
    open.pop();
    yield part;
  }
}
