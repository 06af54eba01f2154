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

/** A whole page that runs no script and loads nothing from anywhere. */
export function htmlPage(title: string, style: Html, body: Content): string {
  return html`<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>${title}</title>
<style>${style}</style>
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
