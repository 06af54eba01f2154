import { decodeHTMLStrict } from 'entities/decode';
import { ExtractError } from '../errors.js';

const REFERENCE = /&(#x[\da-fA-F]{1,8}|#\d{1,10}|[\p{L}_:][\p{L}\d_:.-]{0,62});/gu;
const INTERNAL_DECLARATION = /<!ENTITY\s+([^\s%"'<>]+)\s+(?:"([^"]*)"|'([^']*)')/g;
const PREDEFINED = new Map(Object.entries({ amp: '&', lt: '<', gt: '>', quot: '"', apos: "'" }));
const MAX_NESTING = 16;
const FREE_EXPANSION = 2 ** 20;
const EXPANSION_PER_CHARACTER = 10;

/** No reference is longer than this, so a chunk of text can be cut anywhere else. */
export const MAX_REFERENCE_LENGTH = 66;

/**
 * Replaces references. External entities are never fetched: they stay as they are written, but for
 * HTML's names, which feeds and DocBook use without declaring them in the file.
 */
export class Entities {
  readonly #declared = new Map<string, string>();
  #allowance = FREE_EXPANSION;

  /** Learns the internal entities of a document type declaration. */
  declare(doctype: string): void {
    for (const [, name, double, single] of doctype.matchAll(INTERNAL_DECLARATION)) {
      if (!this.#declared.has(name)) this.#declared.set(name, double ?? single);
    }
  }

  /** Lets expansion grow in step with the document. */
  earn(characterCount: number): void {
    this.#allowance += characterCount * EXPANSION_PER_CHARACTER;
  }

  /** @throws {ExtractError} `limit-exceeded` when entities nest too deep or expand too far. */
  expand(text: string, depth = 0): string {
    if (!text.includes('&')) return text;
    return text.replace(REFERENCE, (reference: string, name: string): string => {
      if (name[0] === '#') return characterOf(name);
      return (
        PREDEFINED.get(name) ?? this.#expandDeclared(name, depth) ?? decodeHTMLStrict(reference)
      );
    });
  }

  #expandDeclared(name: string, depth: number): string | undefined {
    const value = this.#declared.get(name);
    if (value === undefined) return undefined;
    this.#allowance -= value.length + 1;
    if (this.#allowance < 0 || depth >= MAX_NESTING) {
      throw new ExtractError(
        'limit-exceeded',
        `XML entities expand to over ${EXPANSION_PER_CHARACTER} times the document's size, or nest over ${MAX_NESTING} deep.`,
      );
    }
    return this.expand(value, depth + 1);
  }
}

function characterOf(name: string): string {
  const code = name[1] === 'x' ? Number.parseInt(name.slice(2), 16) : Number(name.slice(1));
  return code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : '\ufffd';
}
