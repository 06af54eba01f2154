/** A list item or a quotation: `marker` starts its first line and `indent` the others. */
interface Container {
  marker: string | null;
  readonly indent: string;
}

/** Deeper containers are not indented further, or the output would grow as the depth squared. */
const MAX_DEPTH = 16;

/** Stacks blocks, with blank lines between them and their containers' prefixes before them. */
export class Blocks {
  #output = '';
  #isStarted = false;
  #isTight = false;
  readonly #containers: Container[] = [];

  enter(marker: string, indent: string): void {
    this.#containers.push({ marker, indent });
  }

  leave(): void {
    this.#containers.pop();
  }

  /** Whether the next block follows with no blank line, as the items of a list do. */
  setTight(isTight: boolean): void {
    this.#isTight = isTight;
  }

  add(block: string): void {
    if (!block) return;
    const containers = this.#containers.slice(0, MAX_DEPTH);
    if (this.#isStarted) {
      const begun = containers.filter(({ marker }) => marker === null);
      this.#output += this.#isTight ? '\n' : `\n${indentOf(begun).trimEnd()}\n`;
    }
    for (const container of containers) {
      this.#output += container.marker ?? container.indent;
      container.marker = null;
    }
    this.#isStarted = true;
    this.#isTight = false;
    this.extend(block);
  }

  /** Carries the last block on. */
  extend(text: string): void {
    const indent = indentOf(this.#containers.slice(0, MAX_DEPTH));
    this.#output += indent ? text.replaceAll('\n', `\n${indent}`) : text;
  }

  take(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }
}

function indentOf(containers: readonly Container[]): string {
  return containers.map(({ indent }) => indent).join('');
}
