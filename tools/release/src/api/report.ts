import ts from 'typescript';
import { entriesOf, type Package } from '../workspace.js';

const printer = ts.createPrinter({ removeComments: true, newLine: ts.NewLineKind.LineFeed });

/** Every declaration that a package's users can reach, in order of name, as Markdown. */
export function apiReport(program: ts.Program, library: Package): string {
  const checker = program.getTypeChecker();
  const isOwn = (symbol: ts.Symbol): boolean =>
    statementsOf(symbol).some((it) => it.getSourceFile().fileName.startsWith(`${library.folder}/`));
  const reached = new Set<ts.Symbol>();

  const sections = entriesOf(library).map(({ specifier, types }) => {
    const file = program.getSourceFile(types);
    const module = file && checker.getSymbolAtLocation(file);
    if (!module) throw new Error(`${types} is missing. Run \`pnpm build\` first.`);
    const lines = byName(checker.getExportsOfModule(module)).map((exported) => {
      const symbol = resolve(checker, exported);
      if (!isOwn(symbol)) return `export { ${exported.name} }; // from a dependency`;
      reached.add(symbol);
      const renamed = `export { ${symbol.name} as ${exported.name} };`;
      return symbol.name === exported.name ? print(symbol) : `${print(symbol)}\n${renamed}`;
    });
    return section(specifier, lines);
  });

  const exportedCount = reached.size;
  for (const symbol of reached) {
    for (const used of symbolsUsedBy(checker, symbol)) if (isOwn(used)) reached.add(used);
  }
  const unnamed = byName([...reached].slice(exportedCount)).map(print);
  if (unnamed.length > 0) sections.push(section('Reachable, but not exported by name', unnamed));
  return [`# API of ${library.name}\n\nWritten by \`pnpm api --write\`.\n`, ...sections].join('\n');
}

function section(heading: string, lines: string[]): string {
  return `## ${heading}\n\n\`\`\`ts\n${lines.join('\n')}\n\`\`\`\n`;
}

function byName(symbols: ts.Symbol[]): ts.Symbol[] {
  return symbols.toSorted((a, b) => a.name.localeCompare(b.name, 'en'));
}

function resolve(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

/** The top-level statements that declare a symbol: none for a parameter or a member. */
function statementsOf(symbol: ts.Symbol): ts.Node[] {
  return (symbol.declarations ?? [])
    .map((it): ts.Node => (ts.isVariableDeclaration(it) ? it.parent.parent : it))
    .filter((it) => it.parent && ts.isSourceFile(it.parent));
}

function print(symbol: ts.Symbol): string {
  return statementsOf(symbol)
    .map((it) => printer.printNode(ts.EmitHint.Unspecified, it, it.getSourceFile()))
    .map((text) => text.replace(/^declare /, ''))
    .join('\n');
}

function symbolsUsedBy(checker: ts.TypeChecker, symbol: ts.Symbol): ts.Symbol[] {
  const used: ts.Symbol[] = [];
  function visit(node: ts.Node): void {
    const named = ts.isIdentifier(node) && checker.getSymbolAtLocation(node);
    if (named) used.push(resolve(checker, named));
    node.forEachChild(visit);
  }
  for (const statement of statementsOf(symbol)) visit(statement);
  return used;
}
