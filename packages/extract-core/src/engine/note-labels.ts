/** Keeps apart the notes of a file and of those inside it, which end up in one text. */
export class NoteLabels {
  readonly #uses = new Map<string, number>();

  /** The label itself if it is free, or else the same with a count after it. */
  claim(label: string): string {
    let unique = label;
    while (this.#uses.has(unique)) {
      const use = (this.#uses.get(label) ?? 1) + 1;
      this.#uses.set(label, use);
      unique = `${label}-${use}`;
    }
    this.#uses.set(unique, 1);
    return unique;
  }
}
