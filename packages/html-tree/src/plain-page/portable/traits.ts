/** What the rules of `walkShown` and `TextWriter` make of a name, or of an element's attributes. */
export enum Trait {
  /** Set in every answer, so that 0 can stand for none yet. */
  Known = 1 << 0,
  Hidden = 1 << 1,
  Block = 1 << 2,
  Preformatted = 1 << 3,
  /** The page needs the full rules if it has such an element: anywhere, in code, or as a table's first cell. */
  Hard = 1 << 4,
  HardInCode = 1 << 5,
  Gutter = 1 << 6,
  /** A link of this class can be a permalink whatever its text. */
  Permalink = 1 << 7,
  NoteMark = 1 << 8,
}
