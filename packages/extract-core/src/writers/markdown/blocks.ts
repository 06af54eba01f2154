/** A list item, a quotation or a note: `marker` starts its first line and `indent` the others. */
export interface Container {
  marker: string;
  indent: string;
  /** For an item, whatever identifies its list. */
  readonly list?: object;
  isBegun?: boolean;
}

/** Deeper containers are not indented further, or the output would grow as the depth squared. */
const MAX_DEPTH = 16;
const NUMBERED = /^(\d+)([.)]) /;

/** Stacks blocks, with blank lines between them and their containers' prefixes before them. */
export class Blocks {
  #output = '';
  readonly #containers: Container[] = [];
  /** The containers of the last block. */
  #previous: readonly Container[] | undefined;

  get isAtItemStart(): boolean {
    const container = this.#containers.at(-1);
    return container?.list !== undefined && !container.isBegun;
  }

  /** A container that has begun may be entered again, right after its last block. */
  enter(container: Container): void {
    this.#containers.push(container);
  }

  leave(): void {
    this.#containers.pop();
  }

  /** Whether the last block lies in the container. */
  endsIn(container: Container): boolean {
    return this.#previous?.includes(container) ?? false;
  }

  add(block: string): void {
    if (!block) return;
    const containers = this.#containers.slice(0, MAX_DEPTH);
    if (this.#previous) this.#output += separatorBetween(this.#previous, containers);
    for (const container of containers) {
      this.#output += container.isBegun ? container.indent : container.marker;
      container.isBegun = true;
    }
    this.#previous = containers;
    this.extend(block);
  }

  /** Carries the last block on. */
  extend(text: string): void {
    const indent = indentOf(this.#previous ?? []);
    this.#output += indent
      ? text.replace(/\n(?=(\n?))/g, (_, blank) => `\n${blank ? indent.trimEnd() : indent}`)
      : text;
  }

  take(): string {
    const output = this.#output;
    this.#output = '';
    return output;
  }
}

function separatorBetween(previous: readonly Container[], next: readonly Container[]): string {
  const fresh = next.findIndex(({ isBegun }) => !isBegun);
  const indent = indentOf(fresh < 0 ? next : next.slice(0, fresh));
  const blankLine = `\n${indent.trimEnd()}\n`;
  const item = next[fresh];
  if (!item?.list) return blankLine;
  const sibling = previous[fresh];
  // Only these markers may interrupt the paragraph of an outer item.
  if (!sibling) return next[fresh - 1]?.list && /^(?:-|1[.)])/.test(item.marker) ? '\n' : blankLine;
  const [, number, delimiter] = NUMBERED.exec(item.marker) ?? [];
  const [, lastNumber, lastDelimiter] = NUMBERED.exec(sibling.marker) ?? [];
  if (delimiter !== lastDelimiter) return blankLine;
  // A reader counts on from a list's first number, so any other number needs a list of its own.
  if (number && Number(number) !== Number(lastNumber) + 1)
    return `${blankLine}${indent}<!-- -->${blankLine}`;
  return sibling.list === item.list ? '\n' : blankLine;
}

function indentOf(containers: readonly Container[]): string {
  let indents = '';
  for (const { indent } of containers) indents += indent;
  return indents;
}
