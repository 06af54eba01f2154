// The layers of docs/architecture.md, lowest first. A package imports only from layers below its own.
const LAYERS = [
  ['suffix-array', 'minhash', 'tfidf', 'text', 'html-tree', 'sound-features'],
  ['word-patterns', 'scrape', 'junk', 'main-content'],
  ['records', 'warc'],
  ['extract-core', 'crawler', 'association-paths', 'categorize', 'topics', 'sound-links'],
  [
    'passages',
    'extract-pdf',
    'extract-office',
    'extract-mail',
    'extract-archive',
    'extract-media',
    'render',
  ],
  ['store', 'extractors', 'sound-analysis'],
  ['corpus'],
  ['cluster', 'reports'],
];

const anyOf = (names) => `^packages/(${names.join('|')})/`;

const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.map((layer, level) =>
      forbid(
        `layer-${level}-imports-only-from-below`,
        { path: anyOf(layer) },
        { path: anyOf(LAYERS.slice(level).flat()), pathNot: '^packages/$1/' },
      ),
    ),
    forbid('every-package-has-a-layer', { path: '^packages/', pathNot: anyOf(LAYERS.flat()) }, {}),
    forbid('packages-know-no-app', { path: '^packages/' }, { path: '^apps/' }),
    forbid('the-product-knows-no-tooling', { path: '^(packages|apps)/' }, { path: '^tools/' }),
    forbid(
      'layers-0-and-1-run-in-a-browser',
      { path: anyOf(LAYERS.slice(0, 2).flat()), pathNot: '/src/node/' },
      { dependencyTypes: ['core'] },
    ),
    forbid(
      'siblings-are-imported-by-name',
      { path: '^((?:packages|apps)/[^/]+)/' },
      { dependencyTypes: ['local'], pathNot: '^$1/' },
    ),
    forbid('no-cycles', {}, { circular: true }),
    forbid('no-unresolved-imports', {}, { couldNotResolve: true }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    exclude: {
      path: '^(packages|apps)/[^/]+/(dist|test|assembly|examples)/|\\.(test|config)\\.tsx?$',
    },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['@weblode/source', 'import', 'require', 'node', 'default', 'types'],
    },
  },
};
