import type { NamedText } from '../context.js';
import type { NamedInput } from './inputs.js';

const HELD_LENGTH = 2 ** 20;

type Read = (input: NamedInput) => AsyncGenerator<string>;
/** `isEmpty` says that it gave no output at all. */
type Started = NamedInput & NamedText & { isEmpty: boolean };

/** Gives each input's output in order, while the start of the next `width` is already being read. */
export async function* readAhead(
  inputs: readonly NamedInput[],
  width: number,
  read: Read,
): AsyncGenerator<Started> {
  const started: Promise<Started>[] = [];
  for (const input of inputs) {
    const next = begin(input, read(input));
    // A failure is thrown in its turn.
    next.catch((): void => {});
    if (started.push(next) === width) yield started.shift() as Promise<Started>;
  }
  yield* started;
}

async function begin(input: NamedInput, rest: AsyncGenerator<string>): Promise<Started> {
  let held = '';
  while (held.length < HELD_LENGTH) {
    const { done, value } = await rest.next();
    if (done) break;
    held += value;
  }
  async function* pieces(): AsyncGenerator<string> {
    yield held;
    yield* rest;
  }
  return { ...input, isEmpty: held === '', pieces: pieces() };
}
