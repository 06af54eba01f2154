import { type MainOptions, mainContent } from '@weblode/main-content';
import { VisibleMarkup, writeBody } from '../writers/visible.js';
import { checkFormat, createWriter } from '../writers/writer.js';
import type { EventPart, MarkupEvent, Part } from './part.js';
import type { PartOptions } from './read-parts.js';

/** Turns what `readEvents` gave for a file into what `readParts` gives for it. */
export async function* formatEvents(
  parts: AsyncIterable<EventPart>,
  {
    to = 'text',
    main,
    template,
  }: Pick<PartOptions, 'to' | 'main'> & Pick<MainOptions, 'template'> = {},
): AsyncGenerator<Part> {
  checkFormat(to);
  const mainOptions = main ? { template, headline: to === 'markdown' } : null;
  const open: { markup: VisibleMarkup; name: unknown }[] = [];
  for await (const part of parts) {
    if (part.kind === 'start') {
      open.push({
        markup: new VisibleMarkup([createWriter(to)]),
        name: part.document.metadata.resourceName,
      });
      yield part;
      continue;
    }
    const { markup, name } = open[open.length - 1];
    const [writer] = markup.writers;
    if (part.kind === 'end') writer.finish?.();
    else for (const event of part.events) write(event, markup, mainOptions, name);
    const text = writer.take();
    if (text) yield { kind: 'content', text };
    if (part.kind === 'events') continue;
    open.pop();
    yield part;
  }
}

function write(
  event: MarkupEvent,
  handler: VisibleMarkup,
  main: MainOptions | null,
  name: unknown,
): void {
  if (event === null) handler.end();
  else if (typeof event === 'string') handler.text(event);
  else if ('name' in event) handler.start(event.name, event.attributes);
  else {
    const page =
      main && event.role !== 'converted'
        ? mainContent(event.page, event.role === 'whole' ? main : {})
        : event.page;
    writeBody(page, handler, event.role === 'whole' ? name : undefined);
  }
}
