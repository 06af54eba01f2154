/** The server words its messages for programs and for the command line too. */
const REWORDINGS: [RegExp, string][] = [
  [
    /, which needs --allow-private/,
    ', which this server was not allowed to reach when it was started',
  ],
  [/Start the server with a higher --max-upload/, 'Whoever runs the server can raise that limit'],
  [/Raise limits\.\w+ if you trust it/, 'That is more than the server will read'],
  [/See `weblode status` for what is stored/, 'Overview shows what is stored'],
  [/, and `weblode status --only signed-out` lists them/, ''],
  [/Add state:any to select them/, 'Search can show those'],
  [/as in url:/, 'as in '],
  [/^"(.*)" is not a selector\..*/s, '“$1” is not a filter that can be used. Choose another.'],
  [/These seeds are being crawled, as crawl \w+/, 'This site is being crawled already'],
  [/\b(pages? (?:is|are)) positive\b/, '$1 in the first set'],
  [/\b(pages? (?:is|are)) negative\b/, '$1 in the second set'],
  [/no negative pages/, 'no pages'],
  // What the operating system or OpenSSL said.
  [/ \([^()]*(?:SSL|\bE(?:CONN|NOT|AI_|HOST|NET|PROTO|PIPE|TIMED)|--use-).*\)/, ''],
];

const SETS: Record<string, string> = {
  label: 'the label',
  category: 'the category',
  url: 'the address',
  lang: 'the language',
  mime: 'the type',
  word: 'the word',
};

const FOR_THE_TERMINAL = /`weblode |\s--[a-z]{2}/;

/** A message in terms of the page's own controls. */
export function inPageTerms(message: string): string {
  const sentences = REWORDINGS.reduce((text, [from, to]) => text.replace(from, to), message)
    .replace(/(?<=(?:matches|all of|,) )(\w+):(?=\S)/g, (all, kind) =>
      Object.hasOwn(SETS, kind) ? `${SETS[kind]} ` : all,
    )
    .replace(
      /^(\w+): Expected (.*)/,
      (_, name, wanted) => `“${nameOfControl(name)}” must be ${wanted}`,
    )
    .split(/(?<=\.) (?=[A-Z])/);
  // The first says what happened, and any other may be advice for another place.
  return sentences
    .filter((sentence, place) => place === 0 || !FOR_THE_TERMINAL.test(sentence))
    .join(' ')
    .replace(/`([^`]+)`/g, '“$1”');
}

/** Controls are named after the options that they set. */
function nameOfControl(option: string): string {
  const control = globalThis.document?.querySelector<HTMLInputElement>(`main [name="${option}"]`);
  return control?.ariaLabel ?? control?.labels?.[0]?.firstChild?.textContent ?? option;
}
