// Runs beside PDFium, in its memory, and makes the many calls that each character and path needs.
// It must have no data of its own: no strings, arrays or objects.
import * as host from './host';

export { readGraphics } from './graphics';
export { measure, readPieces } from './pieces';

/** Only a function of WebAssembly can be given to C as a pointer. */
export function readBlock(file: i32, at: i32, to: i32, size: i32): i32 {
  return host.readBlock(file, at, to, size);
}
