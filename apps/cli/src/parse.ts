import { CommanderError, Option as Flag, InvalidArgumentError, Command as Parser } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import type { Command, CommandGroup } from './command.js';
import type { Settings } from './context.js';
import { EXIT, UsageError } from './failure.js';
import type { Option } from './options.js';

export interface Invocation {
  command: Command;
  operands: string[];
  options: Record<string, unknown>;
  settings: Settings;
}

type Commands = readonly (Command | CommandGroup)[];

/** What to run, or the exit code if help, the version or a usage error has been printed. */
export function parseCommandLine(commands: Commands, argv: string[]): Invocation | number {
  const named = commands.find(({ name }) => name === argv[0]);
  if (named && 'run' in named && named.verbatim) return invocationOf(named, argv.slice(1), {});

  let invocation: Invocation | undefined;
  const program = createProgram();
  addCommands(program, commands, (chosen) => {
    invocation = chosen;
  });
  try {
    program.parse(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof CommanderError)) throw error;
    return error.exitCode === 0 ? EXIT.done : EXIT.usage;
  }
  return invocation ?? EXIT.usage;
}

function createProgram(): Parser {
  return new Parser('weblode')
    .description(manifest.description)
    .version(manifest.version, '--version', 'Show the version')
    .helpOption('-h, --help', 'Show help')
    .helpCommand('help [command]', 'Show a command’s flags and examples')
    .addHelpText('after', '\nStart with:\n  weblode survey https://example.com/')
    .configureHelp({ subcommandTerm: (parser) => parser.name() })
    .configureOutput({ outputError: (message, write) => write(asOneLine(message)) })
    .exitOverride();
}

function asOneLine(message: string): string {
  const cause = message
    .trim()
    .replace(/^error: /, '')
    .replaceAll('\n', ' ');
  return `weblode: ${cause}${/[.)]$/.test(cause) ? '' : '.'} See --help.\n`;
}

function addCommands(parent: Parser, commands: Commands, choose: (it: Invocation) => void): void {
  for (const command of commands) {
    const parser = parent.command(command.name).description(command.summary);
    if ('commands' in command) {
      addCommands(parser, command.commands, choose);
      continue;
    }
    describeCommand(parser, command);
    parser.action(() => {
      if (command.dashedOperands) refuseUnknownFlags(parser);
      choose(invocationOf(command, parser.args, parser.opts()));
    });
  }
}

function refuseUnknownFlags(parser: Parser): void {
  const unknown = parser.args.find((word) => /^--\w/.test(word));
  if (unknown) parser.error(`unknown option '${unknown}'`);
}

function describeCommand(parser: Parser, command: Command): void {
  if (command.dashedOperands) parser.allowUnknownOption();
  if (command.operands) parser.arguments(command.operands);
  for (const [name, option] of Object.entries(command.options)) {
    parser.addOption(flagOf(name, option));
  }
  if (command.database !== false) {
    parser.option(
      '--db <FILE|URL>',
      'SQLite file or postgres:// URL (default: WEBLODE_DB, else weblode.db)',
    );
  }
  if (command.rows !== false) {
    parser.addOption(new Flag('--json', 'Print one JSON object a line').conflicts('csv'));
    parser.option('--csv', 'Print CSV');
  }
  const examples = command.examples.map((example) => `\n  ${example}`).join('');
  parser.addHelpText('after', `\nExamples:${examples}`);
}

function flagOf(name: string, option: Option<unknown>): Flag {
  const long = `--${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}`;
  const usage = option.placeholder ? `${long} <${option.placeholder}>` : long;
  const flag = new Flag(usage, option.help).makeOptionMandatory(option.required ?? false);
  const { parse } = option;
  if (!parse) return flag;
  return flag.argParser((given, previous) => {
    try {
      return parse(given, previous ?? option.absent);
    } catch (error) {
      throw error instanceof UsageError ? new InvalidArgumentError(error.message) : error;
    }
  });
}

function invocationOf(
  command: Command,
  operands: string[],
  given: Record<string, unknown>,
): Invocation {
  const options = Object.fromEntries(
    Object.entries(command.options).map(([name, { absent }]) => [name, given[name] ?? absent]),
  );
  const settings: Settings = {
    database: String(given.db ?? (process.env.WEBLODE_DB || 'weblode.db')),
    format: given.json ? 'json' : given.csv ? 'csv' : 'table',
  };
  return { command, operands, options, settings };
}
