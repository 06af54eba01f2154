// Turns the types of the server's answers into JSON Schema, so that its OpenAPI document says what
// the jobs return without anyone writing that twice.
import { join } from 'node:path';
import ts from 'typescript';
import { ROOT } from '../workspace.js';

const CONTRACT = join(ROOT, 'apps/server/src/api/contract.ts');

export const ANSWERS_FILE = join(ROOT, 'apps/server/src/api/answers.json');

type Schema = Record<string, unknown>;

export function describeAnswers(): string {
  const { config } = ts.readConfigFile(join(ROOT, 'tsconfig.base.json'), ts.sys.readFile);
  const { options } = ts.parseJsonConfigFileContent(config, ts.sys, ROOT);
  const program = ts.createProgram([CONTRACT], options);
  const checker = program.getTypeChecker();
  const module = checker.getSymbolAtLocation(program.getSourceFile(CONTRACT) as ts.Node);
  const exported = (name: string): ts.Type =>
    checker.getDeclaredTypeOfSymbol(
      checker.tryGetMemberInModuleExports(name, module as ts.Symbol) as ts.Symbol,
    );
  const writer = new SchemaWriter(checker);
  writer.schemaOf(exported('ErrorBody'));
  const routes = writer.propertiesOf(exported('Answers'));
  const lines = (entries: object): string =>
    Object.entries(entries)
      .sort(([a], [b]) => a.localeCompare(b, 'en'))
      .map(([name, schema]) => `    "${name}": ${JSON.stringify(schema)}`)
      .join(',\n');
  return `{\n  "routes": {\n${lines(routes)}\n  },\n  "schemas": {\n${lines(writer.named)}\n  }\n}\n`;
}

class SchemaWriter {
  /** The interfaces met so far, to which other schemas refer. */
  readonly named: Record<string, Schema> = {};
  readonly #names = new Map<ts.Type, string>();
  readonly #checker: ts.TypeChecker;

  constructor(checker: ts.TypeChecker) {
    this.#checker = checker;
  }

  schemaOf(type: ts.Type): Schema {
    const { flags } = type;
    if (flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown)) return {};
    if (flags & ts.TypeFlags.Null) return { type: 'null' };
    if (flags & ts.TypeFlags.BooleanLike) return { type: 'boolean' };
    if (type.isStringLiteral()) return { type: 'string', enum: [type.value] };
    if (flags & ts.TypeFlags.StringLike) return { type: 'string' };
    if (flags & ts.TypeFlags.NumberLike) return { type: 'number' };
    if (type.isUnion()) return this.#unionOf(type.types);
    if (this.#checker.isArrayLikeType(type)) {
      return { type: 'array', items: this.schemaOf(type.getNumberIndexType() as ts.Type) };
    }
    if (type.getCallSignatures().length > 0) {
      throw new Error(`An answer holds a function: ${this.#checker.typeToString(type)}`);
    }
    return type.isClassOrInterface() ? this.#referenceTo(type) : this.#objectOf(type);
  }

  propertiesOf(type: ts.Type): Record<string, Schema> {
    const entries = type.getProperties().map((property) => {
      const comment = ts.displayPartsToString(property.getDocumentationComment(this.#checker));
      const schema = this.schemaOf(this.#checker.getTypeOfSymbol(property));
      return [property.name, comment ? { ...schema, description: comment } : schema];
    });
    return Object.fromEntries(entries);
  }

  #unionOf(types: ts.Type[]): Schema {
    const words = types.flatMap((type) => (type.isStringLiteral() ? type.value : [])).sort();
    const others = types
      .filter((type) => !type.isStringLiteral() && !(type.flags & ts.TypeFlags.Undefined))
      .map((type) => this.schemaOf(type));
    const all = [...(words.length > 0 ? [{ type: 'string', enum: words }] : []), ...others];
    const distinct = [...new Map(all.map((schema) => [JSON.stringify(schema), schema])).values()];
    return distinct.length === 1 ? distinct[0] : { anyOf: distinct };
  }

  #referenceTo(type: ts.Type): Schema {
    let name = this.#names.get(type);
    if (name === undefined) {
      name = type.symbol.name;
      for (let n = 2; name in this.named; n++) name = `${type.symbol.name}${n}`;
      this.#names.set(type, name);
      // Taken before it is described, since an interface may hold itself.
      this.named[name] = {};
      this.named[name] = this.#objectOf(type);
    }
    return { $ref: `#/components/schemas/${name}` };
  }

  #objectOf(type: ts.Type): Schema {
    const values = type.getStringIndexType();
    const required = type.getProperties().filter(({ flags }) => !(flags & ts.SymbolFlags.Optional));
    return {
      type: 'object',
      properties: this.propertiesOf(type),
      required: required.map(({ name }) => name),
      ...(values && { additionalProperties: this.schemaOf(values) }),
    };
  }
}
