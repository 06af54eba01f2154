import type { Topic, TopicReport } from '@weblode/corpus/topics';
import { type Html, html, htmlPage } from '../html.js';
import { counted } from '../numbers.js';
import { type Disc, mapOfTopics } from './map.js';

const STYLE = html`
body { overflow-wrap: anywhere } h2 { margin: 0 } p, ol { margin: .3rem 0 }
svg { width: 100%; max-height: 85vh } circle { fill: oklch(.68 .13 var(--hue) / .55) }
path { stroke: oklch(.68 .13 var(--hue) / .55); stroke-linecap: round }
.disc { fill-opacity: .3 } a:hover .disc, a:focus .disc { fill-opacity: .8 }
svg text { fill: CanvasText; stroke: Canvas; stroke-width: .22em; stroke-linejoin: round; paint-order: stroke; text-anchor: middle; font-weight: 600 }
section { border-left: .3rem solid oklch(.68 .13 var(--hue)); padding: .4rem 1rem; margin: 1rem 0 }
section:target { background: #8882 } ol { padding-left: 3.5rem }
`;

/** One page with no script, which loads nothing from anywhere. */
export function topicReportHtml({ topics }: TopicReport): string {
  const { box, discs } = mapOfTopics(topics);
  const total = topics.reduce((sum, { size }) => sum + size, 0);
  const body = html`<figure><svg viewBox="${box}" role="group" aria-label="A map of the topics">${discs.map(discOf)}</svg>
<figcaption>A disc's area is its share of the documents, and like topics lie together. Click one for its documents.</figcaption></figure>
${discs.map(sectionOf)}`;
  return htmlPage(
    `${counted(total, 'document')} in ${counted(topics.length, 'topic')}`,
    STYLE,
    body,
  );
}

function discOf({ topic, hue, x, y, radius, dots, caption, fontSize }: Disc): Html {
  return html`<a href="#topic-${topic.topic}" style="--hue: ${hue}"><title>${topic.name} (${counted(topic.size, 'document')})</title>
<circle class="disc" cx="${x}" cy="${y}" r="${radius}"/><path d="${dots.path}" stroke-width="${dots.width}"/>
${caption.map((line) => html`<text x="${x}" y="${line.y}" font-size="${fontSize}">${line.text}</text>`)}</a>
`;
}

function sectionOf({ topic, hue }: Disc): Html {
  const { name, phrases, size, typical, documents } = topic;
  const others = documents.slice(typical.length);
  return html`<section id="topic-${topic.topic}" style="--hue: ${hue}">
<h2><bdi>${name}</bdi> <span class="quiet">${counted(size, 'document')}, topic:${topic.topic}</span></h2>
<p class="quiet" dir="auto">${phrases.join(', ')}</p>
<ol>${typical.map(itemOf)}</ol>
${others.length > 0 && html`<details><summary>The others, the most typical first</summary><ol start="${typical.length + 1}">${others.map((id) => itemOf({ id, title: '' }))}</ol></details>`}
</section>
`;
}

function itemOf({ id, title }: Topic['typical'][number]): Html {
  const address = addressOf(id);
  if (address) return html`<li><a href="${address}" rel="noreferrer" dir="auto">${title || id}</a>`;
  return title ? html`<li><bdi>${title}</bdi> <span class="quiet">${id}</span>` : html`<li>${id}`;
}

/** An imported record has none. */
function addressOf(id: string): string | null {
  if (/^https?:\/\//i.test(id)) return id;
  if (!/^(?:\/(?![/\\])|[A-Z]:\\)/.test(id)) return null;
  const path = id.startsWith('/') ? id : `/${id.replaceAll('\\', '/')}`;
  return `file://${path.replace(/[%#?\\\s]/g, encodeURIComponent)}`;
}
