import { Parser, Tokenizer } from 'htmlparser2';
import { ExtractError } from '../errors.js';
import { Entities } from './entities.js';
import type { XmlAttributes, XmlDamage, XmlHandler } from './handler.js';
import { Namespaces, type PrefixOf } from './namespaces.js';

const MAX_MARKUP_LENGTH = 64 * 2 ** 20;
const MAX_DEPTH = 100_000;

/** A `<` that no name follows is text, as in `a <= b`. The library would take it for a tag. */
// @ts-expect-error The method is private in the library's types.
class CarefulTokenizer extends Tokenizer {
  override isTagStartChar(code: number): boolean {
    return code > 0x3f || code === 0x3a;
  }
}

/** Adds to htmlparser2 what it leaves out of XML: namespaces, declared entities, damage and limits. */
export class XmlEvents {
  readonly #handler: XmlHandler;
  readonly #namespaces: Namespaces;
  readonly #entities = new Entities();
  readonly #parser: Parser;
  readonly #open: string[] = [];
  #length = 0;
  #hasRoot = false;
  #damage: XmlDamage = null;

  constructor(handler: XmlHandler, prefixOf?: PrefixOf) {
    this.#handler = handler;
    this.#namespaces = new Namespaces(prefixOf);
    const open = this.#open;
    const damaged = (): void => {
      this.#damage = 'malformed';
    };
    // The library passes over a stray end tag, and closes unclosed elements, without a word.
    class WatchedParser extends Parser {
      override onclosetag(start: number, end: number): void {
        const depth = open.length;
        super.onclosetag(start, end);
        if (open.length !== depth - 1) damaged();
      }
    }
    let isCdata = false;
    this.#parser = new WatchedParser(
      {
        onopentag: (name, attributes) => this.#start(name, attributes),
        onclosetag: () => this.#end(),
        oncdatastart: () => (isCdata = true),
        oncdataend: () => (isCdata = false),
        onprocessinginstruction: (_, markup) => this.#entities.declare(`<${markup}>`),
        ontext: (text: string): void => {
          if (open.length === 0) return;
          if (!isCdata && text.includes('<')) damaged();
          if (text) handler.text?.(isCdata ? text : this.#entities.expand(text));
        },
      },
      {
        xmlMode: true,
        decodeEntities: false,
        Tokenizer: CarefulTokenizer as unknown as typeof Tokenizer,
      },
    );
  }

  /** The text must not end inside an entity reference. */
  write(text: string): void {
    const markup = this.#length === 0 ? this.#entities.takeDoctype(text) : text;
    this.#length += markup.length;
    this.#entities.earn(text.length);
    this.#parser.write(markup);
    if (this.#length - this.#parser.startIndex > MAX_MARKUP_LENGTH) {
      throw tooLarge(`has a tag, comment or CDATA section of over ${MAX_MARKUP_LENGTH} characters`);
    }
  }

  /** Closes what is still open, and says whether the document was damaged. */
  end(): XmlDamage {
    const isCut = this.#open.length > 0;
    this.#parser.end();
    return isCut ? 'truncated' : this.#hasRoot ? this.#damage : 'malformed';
  }

  #start(written: string, given: Record<string, string>): void {
    const depth = this.#open.length;
    if (depth >= MAX_DEPTH) throw tooLarge(`nests elements over ${MAX_DEPTH} deep`);
    const attributes = this.#attributes(given, depth);
    const { name, namespace } = this.#namespaces.resolve(written);
    this.#hasRoot = true;
    this.#open.push(name);
    this.#handler.start?.(name, attributes, namespace);
  }

  #attributes(given: Record<string, string>, depth: number): XmlAttributes {
    for (const key in given) {
      if (key === 'xmlns' || key.startsWith('xmlns:')) {
        this.#namespaces.bind(key.slice(6), this.#entities.expand(given[key]), depth);
      }
    }
    const attributes: Record<string, string> = {};
    for (const key in given) {
      const name = key.includes(':') ? this.#namespaces.resolve(key).name : key;
      attributes[name] = this.#entities.expand(given[key]);
    }
    return attributes;
  }

  #end(): void {
    // A start tag that is cut short is closed too, though it never opened.
    const name = this.#open.pop();
    this.#namespaces.leave(this.#open.length);
    if (name !== undefined) this.#handler.end?.(name);
  }
}

function tooLarge(excess: string): ExtractError {
  return new ExtractError('limit-exceeded', `The XML ${excess}, which is the most that is read.`);
}
