import { HtmlTreeError } from './errors.js';
import { type Attributes, NO_ATTRIBUTES, type Tree, type TreeNode } from './tree.js';

type OpenElement = { name: string; attributes: Attributes; parent: number; end: number };
type GrowingText = { text: string; parent: number };

/** Builds a tree from start, text and end events. Neighbouring texts become one node. */
export class TreeBuilder {
  private readonly nodes: TreeNode[] = [];
  private current = -1;
  private lastText: GrowingText | null = null;

  /**
   * Opens an element. The tree keeps `attributes` without copying it.
   *
   * @throws {HtmlTreeError} `unbalanced-tree` if the root has already ended.
   */
  start(name: string, attributes: Attributes = NO_ATTRIBUTES): void {
    const id = this.nodes.length;
    if (id > 0) this.assertOpen(`start <${name}>`);
    this.nodes.push({ name, attributes, parent: this.current, end: id + 1 });
    this.current = id;
    this.lastText = null;
  }

  /**
   * Adds text to the open element. Empty text adds nothing.
   *
   * @throws {HtmlTreeError} `unbalanced-tree` if no element is open.
   */
  text(text: string): void {
    if (text === '') return;
    if (this.lastText) {
      this.lastText.text += text;
      return;
    }
    this.assertOpen('add text');
    this.lastText = { text, parent: this.current };
    this.nodes.push(this.lastText);
  }

  /**
   * Closes the innermost open element.
   *
   * @throws {HtmlTreeError} `unbalanced-tree` if no element is open.
   */
  end(): void {
    this.assertOpen('end an element');
    const element = this.nodes[this.current] as OpenElement;
    element.end = this.nodes.length;
    this.current = element.parent;
    this.lastText = null;
  }

  /** Closes whatever is still open and returns the tree. With no events, that is an empty `html`. */
  finish(): Tree {
    if (this.nodes.length === 0) this.start('html');
    while (this.current !== -1) this.end();
    return { nodes: this.nodes };
  }

  private assertOpen(action: string): void {
    if (this.current !== -1) return;
    throw new HtmlTreeError(
      'unbalanced-tree',
      `Cannot ${action}: no element is open. Put everything inside one root element.`,
    );
  }
}
