import type { Declaration, Input, Job, Option, Options } from '@weblode/corpus/jobs';
import type { Context } from './context.js';

export interface Command<Declared extends Options = Options> extends Declaration<Declared> {
  /** One that starts with the name of its group and a hyphen is typed without them. */
  name: string;
  summary: string;
  /** The option that is typed without a flag. Each of the others is one: `maxPages` is `--max-pages`. */
  operand?: keyof Declared & string;
  /** The operand is all the words that follow, `-word` included, and needs no quotes. */
  takesWords?: true;
  /** Whole command lines, shown by `--help`. */
  examples: readonly string[];
  /** False leaves out `--db`. */
  database?: false;
  /** False leaves out `--json` and `--csv`. */
  rows?: false;
  /** Hands over every argument as the operand, for a command with another program's flags. */
  verbatim?: true;
  /** For a server or worker, where Ctrl-C is the usual way to end and so exits 0. */
  runsUntilStopped?: true;
  /** Imports its library on first use, so that `--help` loads none. */
  run(input: Input<Declared>, context: Context): Promise<void>;
}

export interface CommandGroup {
  name: string;
  summary: string;
  commands: readonly Command[];
}

interface Presentation<Declared extends Options, Answer>
  extends Pick<Command<Declared>, 'operand' | 'takesWords' | 'examples'> {
  print(answer: Answer, context: Context, input: Input<Declared>): Promise<unknown>;
}

export function flagName(name: string, { alias = name }: Option): string {
  return `--${alias.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
}

/** A command that is no job, or that chooses between several. */
export function defineCommand<Declared extends Options>(command: Command<Declared>): Command {
  return command as unknown as Command;
}

/** The command that runs a job and prints its answer. */
export function jobCommand<Declared extends Options, Answer>(
  job: Job<Declared, Answer, unknown>,
  { print, ...usage }: Presentation<Declared, Answer>,
): Command {
  return defineCommand({
    ...job,
    ...usage,
    async run(input, context) {
      await print(await job.run(input, context), context, input);
    },
  });
}
