/** Markup that is safe to write as it is. */
export class Html {
  readonly markup: string;

  constructor(markup: string) {
    this.markup = markup;
  }
}

type Content = Html | string | number | false | null | undefined | readonly Content[];

/** A template in which every value is escaped unless it is itself made by this template. */
export function html(literals: TemplateStringsArray, ...values: Content[]): Html {
  return new Html(
    literals.reduce((markup, literal, i) => markup + render(values[i - 1]) + literal),
  );
}

const COMMON_STYLE = html`
:root { color-scheme: light dark; --line: #8884; --quiet: light-dark(#5c6370, #a0a8b4) }
body { font: 15px/1.45 system-ui, sans-serif; max-width: 60rem; margin: 2rem auto; padding: 0 1rem }
h1 { font-size: 1.5rem; overflow-wrap: anywhere } h2 { font-size: 1.1rem } figure { margin: 1.5rem 0 }
figcaption, .quiet, .quiet a { color: var(--quiet); font-size: .85rem; font-weight: normal }
.grid { stroke: var(--line) } .even { fill: none; stroke: var(--quiet); stroke-dasharray: 4 }
table { border-collapse: collapse; width: 100% }`;

/** A whole page that runs no script and loads nothing from anywhere. */
export function htmlPage(title: string, style: Html, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${COMMON_STYLE}${style}</style>
<h1>${title}</h1>
${body}
</html>
`.markup;
}

function render(content: Content): string {
  if (content instanceof Html) return content.markup;
  if (Array.isArray(content)) return content.map(render).join('');
  if (content === false || content == null) return '';
  return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}
