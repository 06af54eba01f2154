import type { Context } from './context.js';
import type { Option } from './options.js';

export type Options = Record<string, Option<unknown>>;

/** What `run` receives for a set of options. `maxPages` is the flag `--max-pages`. */
export type OptionValues<Declared extends Options> = {
  [Name in keyof Declared]: Declared[Name] extends Option<infer Value> ? Value : never;
};

export interface Command<Declared extends Options = Options> {
  name: string;
  summary: string;
  /** Such as `<query...>` or `[url...]`. */
  operands?: string;
  options: Declared;
  /** Whole command lines, shown by `--help`. */
  examples: readonly string[];
  /** False leaves out `--db`. */
  database?: false;
  /** False leaves out `--json` and `--csv`. */
  rows?: false;
  /** Hands over every argument as an operand, for a command with another program's flags. */
  verbatim?: true;
  /** Takes `-word` as an operand, not as an unknown flag. */
  dashedOperands?: true;
  /** For a server or worker, where Ctrl-C is the usual way to end and so exits 0. */
  runsUntilStopped?: true;
  /** Imports its library on first use, so that `--help` loads none. */
  run(
    input: { operands: string[]; options: OptionValues<Declared> },
    context: Context,
  ): Promise<void>;
}

export interface CommandGroup {
  name: string;
  summary: string;
  commands: readonly Command[];
}

/** Infers the types of a command's options. */
export function defineCommand<Declared extends Options>(command: Command<Declared>): Command {
  return command as unknown as Command;
}
