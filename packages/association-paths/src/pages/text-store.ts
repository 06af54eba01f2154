import type { PageText } from './page-texts.js';
import type { TagPath } from './tag-path.js';

/** Keeps segments for examples. One string a page takes far less room than one a segment. */
export class TextStore {
  private readonly joined: string[] = [];
  private readonly firstSegments: number[] = [];
  private readonly ends: number[] = [];
  private readonly paths: TagPath[] = [];

  get segmentCount(): number {
    return this.ends.length;
  }

  addPage(segments: readonly PageText[]): void {
    this.firstSegments.push(this.ends.length);
    this.joined.push(segments.map(({ text }) => text).join(''));
    let end = 0;
    for (const { text, path } of segments) {
      end += text.length;
      this.ends.push(end);
      this.paths.push(path);
    }
  }

  get(page: number, segment: number): PageText {
    const start = segment === this.firstSegments[page] ? 0 : this.ends[segment - 1];
    return { text: this.joined[page].slice(start, this.ends[segment]), path: this.paths[segment] };
  }
}
