import type { ElementNode } from '../tree.js';
import { proseOf } from './paragraph.js';
import { isAside, type Role } from './roles.js';
import type { Survey } from './survey.js';
import { linkedShare, type Totals } from './totals.js';
import { widen } from './widen.js';

/** The share of its prose that a group of paragraphs hands on to the element around it. */
const HANDED_ON = 0.7;
/** The same for a teaser or a neighbouring article, which is a text of its own. */
const HANDED_ON_BY_ITEM = 0.25;
const ARTICLE_BONUS = 1.4;

/** How far the prose anywhere inside an element of each role is believed to be the article. */
const TRUST: Readonly<Record<Role, number>> = {
  unseen: 0,
  discussion: 0.1,
  furniture: 0.4,
  plain: 1,
  article: 1,
};

/** The element that holds the article most tightly, or the root if the page has no prose. */
export function findContainer(page: Survey, totals: Totals): number {
  const prose = gatherProse(page, totals);
  const trust = inheritTrust(page);
  let best = 0;
  let bestScore = 0;
  for (let id = 0; id < prose.length; id++) {
    if (prose[id] === 0) continue;
    const bonus = page.roles[id] === 'article' ? ARTICLE_BONUS : 1;
    const score = prose[id] * trust[id] * bonus * (1 - linkedShare(totals, id));
    if (score < bestScore) continue;
    best = id;
    bestScore = score;
  }
  return widen(page, totals, best);
}

/** Sums prose from the leaves up, so that it counts less the more loosely an element holds it. */
function gatherProse({ tree, roles, paragraphs }: Survey, totals: Totals): Float64Array {
  const prose = new Float64Array(tree.nodes.length);
  const parts = new Int32Array(tree.nodes.length);
  for (const paragraph of paragraphs) {
    prose[paragraph.holder] += proseOf(paragraph);
    parts[paragraph.holder]++;
  }
  for (let id = prose.length - 1; id > 0; id--) {
    if (parts[id] === 0 || isAside(roles[id])) continue;
    const { name, parent } = tree.nodes[id] as ElementNode;
    const isTeaser = totals.proseParagraphs[id] === 1 && totals.linkedLength[id] > 0;
    const share = name === 'article' || isTeaser ? HANDED_ON_BY_ITEM : HANDED_ON;
    prose[parent] += parts[id] > 1 ? prose[id] * share : prose[id];
    parts[parent]++;
  }
  return prose;
}

function inheritTrust({ tree, roles }: Survey): Float64Array {
  const trust = new Float64Array(tree.nodes.length).fill(1);
  for (let id = 1; id < trust.length; id++) {
    trust[id] = Math.min(trust[tree.nodes[id].parent], TRUST[roles[id] ?? 'plain']);
  }
  return trust;
}
