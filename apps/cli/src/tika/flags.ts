import { UsageError } from '../failure.js';

export const HELP = `Usage: weblode tika [flags] [FILE|URL|-]...

Reads files as tika-app does. With no file, it reads standard input.

Content:
  -x, --xml               XHTML (the default)
  -h, --html              HTML
  --md                    Markdown
  -t, --text              Text
  -T, --text-main         Text without a web page's menus and footers
  -A, --text-all          Text, after the title
Metadata:
  -m, --metadata          As lines
  -j, --json              As JSON
  -y, --xmp               As XMP
  -J, --jsonRecursive     JSON for the file and each file in it, with content; add -t for text
  -r, --pretty-print      Indent JSON
  -d, --detect            The media type
  -l, --language          The language
  --digest=X              Add a checksum: md5, sha1, sha256, sha384 or sha512
Files:
  -z, --extract           Write out the embedded files
  --extract-dir=DIR       Where to write them (default: here)
  -pX, --password=X       The password of the documents
  -eX, --encoding=X       The encoding of the output: UTF-8, UTF-16, ISO-8859-1 or US-ASCII
Batch:
  -i, --inputDir DIR      Read every file under DIR
  -o, --outputDir DIR     Write one result for each
  -numConsumers N         How many to read at once
Information:
  --list-parsers, --list-parser-details, --list-detectors, --list-supported-types
  -V, --version
  -?, --help
`;

const OUTPUTS = {
  xml: ['-x', '--xml'],
  html: ['-h', '--html'],
  markdown: ['--md'],
  text: ['-t', '--text'],
  main: ['-T', '--text-main'],
  all: ['-A', '--text-all'],
  metadata: ['-m', '--metadata'],
  json: ['-j', '--json'],
  xmp: ['-y', '--xmp'],
  type: ['-d', '--detect'],
  language: ['-l', '--language'],
  files: ['-z', '--extract'],
};

const TOPICS = {
  help: ['-?', '--help'],
  version: ['-V', '--version'],
  parsers: ['--list-parsers', '--list-parser'],
  parserDetails: ['--list-parser-details', '--list-parser-detail'],
  detectors: ['--list-detectors', '--list-detector'],
  types: ['--list-supported-types'],
};

/** Forking is what we always do, and there is no more to log. */
const SWITCHES = {
  isRecursive: ['-J', '--jsonRecursive'],
  isPretty: ['-r', '--pretty-print'],
  isIdle: ['-f', '--fork', '-v', '--verbose'],
};

/** Followed by their value in the same argument. */
const PREFIXES = {
  extractDir: ['--extract-dir='],
  password: ['--password=', '-p'],
  encoding: ['--encoding=', '-e'],
  digest: ['--digest='],
  inputDir: ['--inputDir='],
  outputDir: ['--outputDir='],
};

/** Followed by their value in the next argument. */
const PAIRS = {
  inputDir: ['-i', '--inputDir', '-inputDir'],
  outputDir: ['-o', '--outputDir', '-outputDir'],
  consumers: ['-numConsumers', '--numConsumers'],
};

export type Output = keyof typeof OUTPUTS;
export type Topic = keyof typeof TOPICS;

export type TikaFlags = { output: Output; topic?: Topic; inputs: string[] } & {
  [Name in keyof typeof SWITCHES]?: boolean;
} & { [Name in keyof typeof PREFIXES | keyof typeof PAIRS]?: string };

/** Of several outputs, the last counts. */
export function parseTikaFlags(given: readonly string[]): TikaFlags {
  const flags: TikaFlags = { output: 'xml', inputs: [] };
  const rest = [...given];
  for (let word = rest.shift(); word !== undefined; word = rest.shift()) {
    if (word === '--') flags.inputs.push(...rest.splice(0));
    else if (word === '-' || !word.startsWith('-')) flags.inputs.push(word);
    else Object.assign(flags, meaningOf(word, rest));
  }
  return flags;
}

function meaningOf(word: string, rest: string[]): Partial<TikaFlags> {
  const nameIn = <Name extends string>(table: Record<Name, string[]>): Name | undefined =>
    (Object.keys(table) as Name[]).find((name) => table[name].includes(word));
  if (nameIn(OUTPUTS)) return { output: nameIn(OUTPUTS) };
  if (nameIn(TOPICS)) return { topic: nameIn(TOPICS) };
  const on = nameIn(SWITCHES);
  if (on) return { [on]: true };
  const pair = nameIn(PAIRS);
  if (pair && rest.length === 0) throw new UsageError(`${word} needs a value after it.`);
  if (pair) return { [pair]: rest.shift() };
  for (const [name, prefixes] of Object.entries(PREFIXES)) {
    const prefix = prefixes.find((each) => word.startsWith(each));
    if (prefix) return { [name]: word.slice(prefix.length) };
  }
  throw new UsageError(`${word} is not a flag that Weblode has. See weblode tika --help.`);
}
