/** An attribute without a prefix keeps its name. Namespace declarations are included. */
export type XmlAttributes = Readonly<Record<string, string | undefined>>;

/** Receives a document. Starts and ends always balance, even if the document's tags do not. */
export interface XmlHandler {
  /** `namespace` is the element's namespace URI, or '' if it has none. */
  start?(name: string, attributes: XmlAttributes, namespace: string): void;
  /** Character data and CDATA sections inside the root. One run may arrive in pieces. */
  text?(text: string): void;
  end?(name: string): void;
}

/** `truncated`: the document stops inside an element. `malformed`: bad markup was read past. */
export type XmlDamage = 'truncated' | 'malformed' | null;

/** Chooses the prefix by which a handler knows a namespace: '' for none, undefined for as written. */
export type PrefixOf = (namespace: string) => string | undefined;

export interface ResolvedName {
  readonly name: string;
  readonly namespace: string;
}

interface Shadowed {
  readonly depth: number;
  readonly prefix: string;
  readonly namespace: string | undefined;
}

const MAX_CACHED_NAMES = 4096;

/** Tracks the prefixes in scope, and rewrites names to the prefixes that the handler expects. */
export class Namespaces {
  readonly #bound = new Map<string, string | undefined>();
  readonly #shadowed: Shadowed[] = [];
  readonly #resolved = new Map<string, ResolvedName>();
  /** What `prefixOf` said of the namespaces in scope. */
  readonly #prefixes = new Map<string, string | undefined>();
  readonly #prefixOf: PrefixOf | undefined;

  constructor(prefixOf: PrefixOf | undefined) {
    this.#prefixOf = prefixOf;
  }

  /** Binds a prefix until the element at `depth` ends. */
  bind(prefix: string, namespace: string, depth: number): void {
    if (this.#bound.get(prefix) === namespace) return;
    this.#shadowed.push({ depth, prefix, namespace: this.#bound.get(prefix) });
    this.#bound.set(prefix, namespace);
    this.#resolved.clear();
  }

  /** Undoes the bindings of the element at `depth`. */
  leave(depth: number): void {
    const shadowed = this.#shadowed;
    while (shadowed.length > 0 && shadowed[shadowed.length - 1].depth >= depth) {
      const { prefix, namespace } = shadowed.pop() as Shadowed;
      this.#prefixes.delete(this.#bound.get(prefix) ?? '');
      this.#bound.set(prefix, namespace);
      this.#resolved.clear();
    }
  }

  /** Resolves an element's name, or the name of an attribute that has a prefix. */
  resolve(written: string): ResolvedName {
    const known = this.#resolved.get(written);
    if (known) return known;
    const colon = written.indexOf(':');
    const namespace = this.#bound.get(colon < 0 ? '' : written.slice(0, colon)) ?? '';
    if (!this.#prefixes.has(namespace)) this.#prefixes.set(namespace, this.#prefixOf?.(namespace));
    const prefix = this.#prefixes.get(namespace);
    const local = written.slice(colon + 1);
    const name = prefix === undefined ? written : prefix === '' ? local : `${prefix}:${local}`;
    const resolved = { name: name === written ? written : intern(name), namespace };
    if (this.#resolved.size < MAX_CACHED_NAMES) this.#resolved.set(written, resolved);
    return resolved;
  }
}

/** Property keys are interned, so a handler's `switch` compares pointers instead of characters. */
export function intern(name: string): string {
  return Object.keys({ [name]: 0 })[0];
}
