/** Names below this depth are left out, or a page of nested elements would take quadratic time. */
const MAX_DEPTH = 512;

/** The names from the root down to a place. Equal paths grown from one root are one object. */
export class TagPath {
  private readonly parent: TagPath | null;
  private readonly name: string;
  private readonly depth: number;
  private readonly children = new Map<string, TagPath>();
  private list: readonly string[] | undefined;

  /** Without arguments, makes a root. */
  constructor(parent: TagPath | null = null, name = '') {
    this.parent = parent;
    this.name = name;
    this.depth = parent ? parent.depth + 1 : 0;
  }

  get names(): readonly string[] {
    this.list ??= this.parent ? [...this.parent.names, this.name] : [];
    return this.list;
  }

  child(name: string): TagPath {
    if (this.depth === MAX_DEPTH) return this;
    let child = this.children.get(name);
    if (!child) {
      child = new TagPath(this, name);
      this.children.set(name, child);
    }
    return child;
  }

  /** Whether the tags come in this order, at any distance. */
  contains(tags: readonly string[]): boolean {
    let found = 0;
    for (const name of this.names) if (name === tags[found]) found++;
    return found === tags.length;
  }

  toString(): string {
    return this.names.join(' ');
  }
}
