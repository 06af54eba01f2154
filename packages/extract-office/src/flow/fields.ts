import { fromSymbolFont } from '@weblode/extract-core';

interface Field {
  instruction: string;
  /** Whether the instruction has ended and the result, which readers see, has begun. */
  isShown: boolean;
  href: string | undefined;
  hasResult?: boolean;
}

const MAX_NESTING = 64;

/** Follows nested fields ([MS-DOC] 2.8.25), to hide their instructions and find their links. */
export class Fields {
  #open: Field[] = [];

  get href(): string | undefined {
    return this.#open.at(-1)?.href;
  }

  begin(): void {
    if (this.#open.length < MAX_NESTING)
      this.#open.push({ instruction: '', isShown: false, href: this.href });
  }

  separate(): void {
    const field = this.#open.at(-1);
    if (!field || field.isShown) return;
    field.isShown = true;
    field.href = targetOf(field.instruction) ?? field.href;
  }

  /** Gives the character of a SYMBOL field, which Word stores with no result. */
  end(): string {
    const field = this.#open.pop();
    const [, code, font = ''] =
      /^\s*SYMBOL\s+(\w+)(?:.*?\\f\s*"([^"]*)")?/i.exec(field?.instruction ?? '') ?? [];
    return Number(code) >= 0x20 && !field?.hasResult
      ? fromSymbolFont(font, String.fromCharCode(Number(code)))
      : '';
  }

  /** Takes the text if it belongs to an instruction. */
  absorb(text: string): boolean {
    const field = this.#open.findLast(({ isShown }) => !isShown);
    if (field) field.instruction += text;
    else if (this.#open.length > 0) this.#open[this.#open.length - 1].hasResult = true;
    return field !== undefined;
  }

  /** A field that is never closed must not hide the rest of the document. */
  endParagraph(): void {
    for (const field of this.#open) field.isShown = true;
  }
}

function targetOf(instruction: string): string | undefined {
  const [name, ...words] = (instruction.match(/"[^"]*"|\S+/g) ?? []).map((word) =>
    word.replaceAll('"', ''),
  );
  if (name?.toUpperCase() !== 'HYPERLINK') return undefined;
  let address = '';
  let fragment = '';
  for (let i = 0; i < words.length; i++) {
    if (words[i] === '\\l') fragment = `#${words[++i] ?? ''}`;
    else if (words[i] === '\\o' || words[i] === '\\t') i++;
    else if (!/^\\.$/.test(words[i])) address ||= words[i].replaceAll('\\\\', '\\');
  }
  return address + fragment || undefined;
}

export function boxOf(isTicked: boolean): string {
  return isTicked ? '☒' : '☐';
}

/** A form field's result is 25 where it is as its default. */
export function boxOfField(result: number = 25, byDefault?: number): string {
  return boxOf((result === 25 ? byDefault : result) === 1);
}
