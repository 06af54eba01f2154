import { COMMANDS } from './commands/index.js';
import { Context } from './context.js';
import { codeOf, describe, EXIT, exitCodeOf } from './failure.js';
import { type Invocation, parseCommandLine } from './parse.js';
import { printable } from './terminal/text.js';

/** Runs a command line and returns its exit code. */
export async function main(argv: string[]): Promise<number> {
  process.stdout.on('error', endOnFailedOutput);
  // Nobody reading the warnings is no reason to drop the work.
  process.stderr.on('error', () => {});
  const invocation = parseCommandLine(COMMANDS, argv);
  return typeof invocation === 'number' ? invocation : run(invocation);
}

async function run({ command, input, settings }: Invocation): Promise<number> {
  const context = new Context(settings, stopOnSignals());
  try {
    await command.run(input, context);
  } catch (error) {
    if (!context.signal.aborted) {
      context.note(`weblode: ${printable(describe(error))}`);
      return exitCodeOf(error);
    }
  } finally {
    await context.close();
  }
  if (context.signal.aborted && !command.runsUntilStopped) {
    const advice = ' What was stored is safe; run the same command to carry on.';
    context.note(`Stopped.${command.database === false ? '' : advice}`);
    return EXIT.interrupted;
  }
  return context.hasFailures ? EXIT.failed : EXIT.done;
}

/** The first Ctrl-C asks the command to stop; a second ends the process at once. */
function stopOnSignals(): AbortSignal {
  const stop = new AbortController();
  for (const name of ['SIGINT', 'SIGTERM']) {
    let firstAt: number | undefined;
    process.on(name, () => {
      firstAt ??= Date.now();
      // Under `npm start`, one key press arrives twice: from the terminal and from npm.
      if (Date.now() - firstAt > 300) process.exit(EXIT.interrupted);
      stop.abort();
      // A command that waits for more input would never see the signal.
      process.stdin.destroy();
    });
  }
  return stop.signal;
}

function endOnFailedOutput(error: Error): void {
  if (codeOf(error) === 'EPIPE') process.exit(EXIT.done);
  process.stderr.write(`weblode: Cannot write the results: ${error.message}\n`);
  process.exit(EXIT.failed);
}
