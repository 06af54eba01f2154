import { remembering } from '../memo.js';
import { setOf } from '../rendering.js';
import type { ElementNode } from '../tree.js';
import { Mark } from './portable/page.js';

// What markup can say that an element holds. The model learns how far to believe each.
// A word is a tag (`<nav>`), an ARIA role (`@search`) or part of a class or id, which authors
// write in English whatever the language of the page.
const WORDS: Record<Mark, string> = {
  [Mark.Navigation]: '<nav> <menu> @navigation @menu @menubar @search @toolbar @tablist',
  [Mark.Header]: '<header> @banner',
  [Mark.Footer]: '<footer> @contentinfo footer copyright colophon',
  [Mark.Aside]: '<aside> @complementary',
  [Mark.Dialog]: `<dialog> @dialog @alertdialog modal popup overlay drawer cookie cookies consent gdpr
    tooltip dropdown offcanvas`,
  [Mark.Menu]:
    'nav navbar navigation menu breadcrumb breadcrumbs pager pagination toolbar masthead topbar',
  [Mark.Sidebar]: 'sidebar rail aside',
  [Mark.Comments]: 'comment comments commentlist replies reply respond disqus',
  [Mark.Related]:
    'related recommended recommendations popular trending recent latest similar upsell teaser',
  [Mark.Promotion]: `ad ads advert advertisement advertising sponsor sponsored promo cta newsletter signup
    subscribe subscription share sharing social login`,
  [Mark.Byline]: '<time> <address> author bio byline date timestamp meta tags published',
  [Mark.Caption]: '<figcaption> caption credit credits gallery slideshow',
  [Mark.Main]: '<main> @main',
  [Mark.Article]: '<article> @article',
  [Mark.Body]: '@body prose markdown richtext wysiwyg rte',
  [Mark.Post]: 'post message topic thread answer forum',
  [Mark.Product]: 'product products price description specs specifications',
  [Mark.Card]: 'card tile grid carousel slider swiper slide',
  [Mark.Reviews]: 'review reviews testimonial testimonials rating',
  [Mark.Questions]: '<details> faq faqs accordion',
  [Mark.Filters]: 'filter filters facet facets sort',
  [Mark.Form]: '<form> <label> <fieldset>',
  [Mark.Button]: '<button> @button btn button',
  [Mark.Figure]: '<figure>',
  [Mark.Quotation]: '<blockquote> quote',
  [Mark.List]: '<ul> <ol> <dl>',
  [Mark.Table]: '<table>',
  [Mark.Concealed]: '@concealed hidden hide mobile',
};

const MASKS = new Map(
  Object.entries(WORDS).flatMap(([mark, words]) =>
    [...setOf(words)].map((word) => [word, Number(mark)] as const),
  ),
);

export interface Naming {
  readonly words: readonly string[];
  /** A bit for each `Mark`. */
  readonly marks: number;
  /** Equal for elements that look alike: it leaves out ids and numbers. */
  readonly hash: number;
}

/** The id of one of these is made from its topic, as in `<h2 id="cookies">`. */
const TOPIC_ELEMENTS = setOf('a dt h1 h2 h3 h4 h5 h6 span');
/** So is one with many words, or with no small letters. */
const LAYOUT_ID = /^(?=.*[a-z])[a-z]+(?:[-_]+[a-z\d]+){0,2}$/i;
const BODY_NAME = /(?:article|entry|post|story)[-_]*(?:body|content|text)(?![\w-])/i;
/** Classes that give a state or a topic, such as `has-sidebar` or `tag-social-media`. */
const DESCRIPTIVE_CLASS = /(?:^|\s)(?:(?:category|tag|has|with|no|is)-|[^\s:[]*[:[])\S*/g;
const NAME_PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;
const NO_NAMING: Naming = { words: [], marks: 0, hash: 0 };

const namingOfClasses = remembering((classes) => {
  const words = wordsOf(classes.replace(DESCRIPTIVE_CLASS, ''));
  return { words, isNote: /footnote|admonition/.test(classes), byTag: new Map<string, Naming>() };
});

/** What an element is called. */
export function namingOf({ name, attributes }: ElementNode): Naming {
  if (name === 'html' || name === 'body') return NO_NAMING;
  const { class: classes = '', id, role, itemprop } = attributes;
  const naming = namingOfClasses(classes).byTag.get(name) ?? learnNaming(name, classes);
  const isConcealed = attributes['aria-hidden'] === 'true';
  const hasId = id && !TOPIC_ELEMENTS.has(name) && LAYOUT_ID.test(id);
  if (!hasId && !role && !itemprop && !isConcealed) return naming;
  const more = wordsOf(hasId ? id : '');
  if (role) more.push(`@${role}`);
  if (itemprop) more.push(...wordsOf(itemprop));
  if (isConcealed) more.push('@concealed');
  const { words, marks, hash } = naming;
  return { words: words.concat(more), marks: marks | marksOf(more), hash };
}

const MOST_TAGS = 256;

function learnNaming(name: string, classes: string): Naming {
  const { words: own, isNote, byTag } = namingOfClasses(classes);
  const words = [`<${name === 'aside' && isNote ? 'div' : name}>`, ...own];
  const naming = { words, marks: marksOf(words), hash: hashOf(words.slice(0, 4).join()) };
  if (byTag.size < MOST_TAGS) byTag.set(name, naming);
  return naming;
}

export function wordsOf(names: string): string[] {
  const words = (names.match(NAME_PART) ?? []).map((part) => part.toLowerCase());
  if (BODY_NAME.test(names)) words.push('@body');
  return words;
}

function marksOf(words: readonly string[]): number {
  return words.reduce((marks, word) => marks | (MASKS.get(word) ?? 0), 0);
}

function hashOf(text: string): number {
  let hash = 0;
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0;
  return hash;
}
