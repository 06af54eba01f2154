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
