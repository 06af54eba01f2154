import { setOf } from '../names.js';
import type { ElementNode } from '../tree.js';

// What markup can say that an element holds. The model learns how far to believe each.
// A word is a tag (`<nav>`), an ARIA role (`@search`) or part of a class or id, which authors
// write in English whatever the language of the page.
const WORDS = {
  navigation: '<nav> <menu> @navigation @menu @menubar @search @toolbar @tablist',
  header: '<header> @banner',
  footer: '<footer> @contentinfo footer copyright colophon',
  aside: '<aside> @complementary',
  dialog: `<dialog> @dialog @alertdialog modal popup overlay drawer cookie cookies consent gdpr
    tooltip dropdown offcanvas`,
  menu: 'nav navbar navigation menu breadcrumb breadcrumbs pager pagination toolbar masthead topbar',
  sidebar: 'sidebar rail aside',
  comments: 'comment comments commentlist replies reply respond disqus',
  related:
    'related recommended recommendations popular trending recent latest similar upsell teaser',
  promotion: `ad ads advert advertisement advertising sponsor sponsored promo cta newsletter signup
    subscribe subscription share sharing social login`,
  byline: '<time> <address> author bio byline date timestamp meta tags published',
  caption: '<figcaption> caption credit credits gallery slideshow',
  main: '<main> @main',
  article: '<article> @article',
  body: '@body prose markdown richtext wysiwyg rte',
  post: 'post message topic thread answer forum',
  product: 'product products price description specs specifications',
  card: 'card tile grid carousel slider swiper slide',
  reviews: 'review reviews testimonial testimonials rating',
  questions: '<details> faq faqs accordion',
  filters: 'filter filters facet facets sort',
  form: '<form> <label> <fieldset>',
  button: '<button> @button btn button',
  figure: '<figure>',
  quotation: '<blockquote> quote',
  list: '<ul> <ol> <dl>',
  table: '<table>',
  concealed: '@concealed hidden hide mobile',
};

export type Mark = keyof typeof WORDS;
export const MARKS = Object.keys(WORDS) as Mark[];

export function maskOf(...marks: Mark[]): number {
  return marks.reduce((mask, mark) => mask | (1 << MARKS.indexOf(mark)), 0);
}

const MASKS = new Map(
  MARKS.flatMap((mark) => [...setOf(WORDS[mark])].map((word) => [word, maskOf(mark)] as const)),
);

export interface Naming {
  readonly words: readonly string[];
  /** A bit for each of `MARKS`. */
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

/** Makes a function that tells what an element is called. It remembers a page's class lists. */
export function namer(): (element: ElementNode) => Naming {
  const known = new Map<string, Map<string, Naming>>();
  return ({ name, attributes }) => {
    if (name === 'html' || name === 'body') return NO_NAMING;
    const { class: classes = '', id, role, itemprop } = attributes;
    const ofName = known.get(name) ?? new Map<string, Naming>();
    if (ofName.size === 0) known.set(name, ofName);
    let naming = ofName.get(classes);
    if (!naming) {
      const tag = name === 'aside' && /footnote|admonition/.test(classes) ? 'div' : name;
      const words = [`<${tag}>`, ...wordsOf(classes.replace(DESCRIPTIVE_CLASS, ''))];
      naming = { words, marks: marksOf(words), hash: hashOf(words.slice(0, 4).join()) };
      ofName.set(classes, naming);
    }
    const isConcealed = attributes['aria-hidden'] === 'true';
    if (!id && !role && !itemprop && !isConcealed) return naming;
    const more = id && !TOPIC_ELEMENTS.has(name) && LAYOUT_ID.test(id) ? wordsOf(id) : [];
    if (role) more.push(`@${role}`);
    if (itemprop) more.push(...wordsOf(itemprop));
    if (isConcealed) more.push('@concealed');
    const { words, marks, hash } = naming;
    return { words: words.concat(more), marks: marks | marksOf(more), hash };
  };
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
