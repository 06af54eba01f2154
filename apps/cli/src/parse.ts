import { type Option, readInput } from '@weblode/corpus/jobs';
import { CommanderError, Option as Flag, Command as Parser } from 'commander';
import manifest from '../package.json' with { type: 'json' };
import { type Command, type CommandGroup, flagName } from './command.js';
import type { Settings } from './context.js';
import { codeOf, describe, EXIT } from './failure.js';

export interface Invocation {
  command: Command;
  input: Record<string, unknown>;
  settings: Settings;
}

type Commands = readonly (Command | CommandGroup)[];

/** What to run, or the exit code if help, the version or a usage error has been printed. */
export function parseCommandLine(commands: Commands, argv: string[]): Invocation | number {
  const named = commands.find(({ name }) => name === argv[0]);
  if (named && 'run' in named && named.verbatim) return invocationOf(named, argv.slice(1), {});

  let invocation: Invocation | undefined;
  const program = createProgram();
  // Describing them all would take longer than some take to run.
  addCommands(program, named ? [named] : commands, (chosen) => {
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
    const name = command.name.replace(`${parent.name()}-`, '');
    const parser = parent.command(name).description(command.summary);
    if ('commands' in command) {
      addCommands(parser, command.commands, choose);
      continue;
    }
    describeCommand(parser, command);
    parser.action(() => {
      const unknown = command.takesWords && parser.args.find((word) => /^--\w/.test(word));
      if (unknown) parser.error(`unknown option '${unknown}'`);
      try {
        choose(invocationOf(command, parser.args, parser.opts()));
      } catch (error) {
        if (codeOf(error) !== 'invalid-option') throw error;
        parser.error(describe(error));
      }
    });
  }
}

function describeCommand(parser: Parser, command: Command): void {
  if (command.takesWords) parser.allowUnknownOption();
  for (const [name, option] of Object.entries(command.options)) {
    if (name === command.operand) {
      const term = `${option.placeholder}${option.repeats || command.takesWords ? '...' : ''}`;
      parser.argument(option.required ? `<${term}>` : `[${term}]`, option.help);
    } else parser.addOption(flagOf(name, option));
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

function flagOf(name: string, option: Option): Flag {
  const { placeholder, help, repeats } = option;
  // A placeholder in brackets marks a value that may be left out.
  const value = placeholder?.replace(/^[^[].*/, '<$&>') ?? '';
  const flag = new Flag(`${flagName(name, option)} ${value}`.trim(), help);
  return repeats ? flag.argParser((given, earlier: string[] = []) => [...earlier, given]) : flag;
}

function invocationOf(
  command: Command,
  words: string[],
  { db, json, csv, ...given }: Record<string, unknown>,
): Invocation {
  const { operand, options } = command;
  if (operand && words.length > 0)
    given[operand] = options[operand].repeats ? words : words.join(' ');
  const input = readInput(command, given, (name) =>
    name === operand ? `${options[name].placeholder}` : flagName(name, options[name]),
  );
  const settings: Settings = {
    database: String(db ?? (process.env.WEBLODE_DB || 'weblode.db')),
    format: json ? 'json' : csv ? 'csv' : 'table',
  };
  return { command, input, settings };
}
