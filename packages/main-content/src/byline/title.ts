import { likenessOf, TITLE_SEPARATOR, textOfBlock } from '@weblode/html-tree/blocks';
import { titleOf } from '@weblode/html-tree/nodes';
import { type Page, tidy } from './page.js';

/** A heading less like the declared title than this is a slogan, or the name of a section. */
const LEAST_LIKENESS = 0.7;
const LEAST_IN_ARTICLE = 0.45;
const LONGEST_SITE_NAME = 50;
/** A start this many times shorter than the last part is taken for the site's name. */
const SITE_TO_PAGE = 4;

/** The headline as the page shows it, or else as it declares it, without the site's name. */
export function findTitle(page: Page): string | null {
  const { tree, blocks, headline, meta, claims } = page.outline;
  const declared = [meta.get('og:title'), titleOf(tree), page.works[0]?.headline]
    .map(tidy)
    .filter((title) => title !== '' && !page.isSiteName(title))
    .map((title) => withoutSite(title, page));
  const shown = headline < 0 ? '' : textOfBlock(tree, blocks[headline]);
  if (declared.length === 0) return shown || titleOf(tree);
  const isArticle = claims.some((claim) => /Article|Posting|og:article/.test(claim));
  const agrees = (title: string): boolean =>
    title.toLowerCase().split(TITLE_SEPARATOR).includes(shown.toLowerCase()) ||
    (title.toLowerCase().includes(shown.toLowerCase()) &&
      (!isArticle || shown.length > title.length / 4)) ||
    likenessOf(shown, title) >= (isArticle ? LEAST_IN_ARTICLE : LEAST_LIKENESS);
  if (shown && !page.isSiteName(shown) && declared.some(agrees)) return shown;
  // What follows a bar is keywords or a section, and not the rest of a sentence.
  return declared[0].split(/[|｜]/)[0].trim() || declared[0];
}

function withoutSite(title: string, page: Page): string {
  // Parts and the separators between them take turns.
  const parts = title.split(TITLE_SEPARATOR);
  if (parts.length === 1) return title;
  const [first, last] = [parts[0], parts[parts.length - 1]];
  const allButLast = parts.slice(0, -2).join('');
  if (page.isSiteName(last)) return allButLast || title;
  // With no name declared, a page's own heading tells which end is its own.
  const { tree, blocks, headline } = page.outline;
  const shown =
    blocks[headline] && blocks[headline].linked === 0 ? textOfBlock(tree, blocks[headline]) : '';
  if (shown === title) return title;
  if (page.isSiteName(first) || (shown === last && last.length > first.length))
    return parts.slice(2).join('') || title;
  if (allButLast.length * SITE_TO_PAGE < last.length && shown !== first)
    return parts.slice(2).join('');
  const isWhole = tidy(titleOf(tree)).startsWith(`${title} `) && !title.includes('|');
  return isWhole || last.length > LONGEST_SITE_NAME ? title : allButLast;
}
