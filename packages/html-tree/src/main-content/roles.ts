import { setOf } from '../names.js';
import { isHidden } from '../rendering.js';
import type { ElementNode } from '../tree.js';

/**
 * What an element's markup says that it holds.
 * - `unseen`: never part of what is read, such as a script or a button.
 * - `discussion`: readers' comments, which look like an article and can be far longer.
 * - `furniture`: menus, captions, adverts and the like. A hint only: a wrapper around the whole
 *   article may well be called `has-sidebar`.
 * - `article`: said to be the main text.
 */
export type Role = 'unseen' | 'discussion' | 'furniture' | 'article' | 'plain';

const CONTROLS = setOf('audio button canvas dialog input object select svg textarea video');
const FURNITURE_ELEMENTS = setOf('aside figcaption footer header label menu nav');
const FURNITURE_ROLES = setOf(
  'alert alertdialog banner complementary contentinfo dialog menu menubar navigation search toolbar',
);

/** The id of one of these is made from its topic, as in `<section id="cookie-objects">`. */
const TOPIC_ELEMENTS = setOf('a dt h1 h2 h3 h4 h5 h6 section span');

// Authors name classes in English whatever the language of the page.
const DISCUSSION_NAMES = setOf('comment commentlist comments replies reply respond');
const FURNITURE_NAMES = setOf(`ad ads advert advertisement advertising author banner bio breadcrumb
  breadcrumbs btn button byline caption consent cookie cookies copyright credit credits cta date
  disclaimer footer gallery login masthead menu meta modal nav navbar navigation newsletter overlay
  pager pagination popular popup promo recommended related share sharing sidebar signup slideshow social
  sponsor sponsored subscribe subscription tags teaser timestamp toolbar tooltip trending widget`);
const HIDING_CLASS = /(?:^|\s)(?:sr-only|screen-reader-text|visually-?hidden)(?:\s|$)/;
const ARTICLE_NAME = /(?:article|entry|post|story)[-_]*(?:body|content|text)(?![\w-])/i;
/** Classes that give a state or a topic, such as `has-sidebar` or `tag-social-media`. */
const DESCRIPTIVE_CLASS = /(?:^|\s)(?:category|tag|has|with|no|is)-\S*/g;
const NAME_PART = /[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g;

export function roleOf(element: ElementNode): Role {
  const { name, attributes } = element;
  if (name === 'html' || name === 'body') return 'plain';
  const classes = attributes.class ?? '';
  if (isHidden(element) || CONTROLS.has(name) || HIDING_CLASS.test(classes)) return 'unseen';
  if (attributes.itemprop?.includes('articleBody')) return 'article';
  const id = TOPIC_ELEMENTS.has(name) ? undefined : attributes.id;
  const named = roleOfNames(id ? `${classes} ${id}` : classes);
  if (named === 'discussion') return named;
  const isFurniture = FURNITURE_ELEMENTS.has(name) || FURNITURE_ROLES.has(attributes.role);
  return isFurniture ? 'furniture' : named;
}

function roleOfNames(names: string): Role {
  if (names === '') return 'plain';
  let role: Role = 'plain';
  for (const part of names.replace(DESCRIPTIVE_CLASS, '').match(NAME_PART) ?? []) {
    const word = part.toLowerCase();
    if (DISCUSSION_NAMES.has(word)) return 'discussion';
    if (FURNITURE_NAMES.has(word)) role = 'furniture';
  }
  return ARTICLE_NAME.test(names) ? 'article' : role;
}

/** Whether an element of this role stands beside the text around it, and is no part of it. */
export function isAside(role: Role | undefined): boolean {
  return role === 'furniture' || role === 'discussion';
}
