import type { XmlAttributes } from '@weblode/extract-core/xml';
import { Flow } from '../flow/flow.js';
import { Recording, type Writer } from '../flow/recording.js';
import type { Entered } from './text.js';

/** Fields whose stored text is only an example, such as `???` for the sheet's name. */
const FIELDS = /^text:(?:page-number|page-count|sheet-name|file-name|title|date|time)$/;
const MARGIN = /^style:(header|footer)(?:-left|-first)?$/;

/** Headers, footers and the fixed text of master slides, which are stored ahead of the body. */
export class Masters {
  readonly #sections: { master?: string; content: Recording }[] = [];
  readonly #used = new Set<string | undefined>();
  #current: string | undefined;

  /** Whether an element of a master page is hidden, or only prompts the author. */
  skips(name: string, attributes: XmlAttributes): boolean {
    if (this.#current === undefined) return false;
    const role = attributes['presentation:class'];
    if (role) return role !== 'header' && role !== 'footer';
    return (
      attributes['style:display'] === 'false' || name === 'presentation:notes' || FIELDS.test(name)
    );
  }

  /** Enters a master page or one of its margins, and answers undefined for any other element. */
  enter(name: string, attributes: XmlAttributes): Entered | undefined {
    if (name === 'style:master-page') {
      this.#current = attributes['style:name'] ?? '';
      const section = this.#startSection('slide-master-content');
      const leave = (): void => {
        section.leave?.();
        this.#current = undefined;
      };
      return { scope: section.scope, leave };
    }
    const margin = this.#current !== undefined && MARGIN.exec(name)?.[1];
    return margin ? this.#startSection(margin) : undefined;
  }

  use(master: string | undefined): void {
    if (master) this.#used.add(master);
  }

  /** A text document does not name the masters that it uses, so it shows them all. */
  write(writer: Writer): void {
    for (const { master, content } of this.#sections) {
      if (this.#used.size === 0 || this.#used.has(master)) content.playTo(writer);
    }
  }

  #startSection(kind: string): Entered {
    const content = new Recording();
    const flow = new Flow(content);
    flow.open('div', { class: kind });
    this.#sections.push({ master: this.#current, content });
    return { scope: { flow }, leave: (): void => flow.finish() };
  }
}
