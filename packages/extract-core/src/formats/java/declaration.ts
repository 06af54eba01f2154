import type { Parse } from '../../parser.js';
import { type ClassFile, type Member, readClassFile } from './class-file.js';

const ACCESS = {
  public: 0x1,
  private: 0x2,
  protected: 0x4,
  abstract: 0x400,
  static: 0x8,
  final: 0x10,
};
const FIELD_MODIFIERS = { ...ACCESS, transient: 0x80, volatile: 0x40 };
const METHOD_MODIFIERS = { ...ACCESS, synchronized: 0x20, native: 0x100 };
const INTERFACE = 0x200;
const SYNTHETIC = 0x1000;
const ENUM = 0x4000;

const PRIMITIVES: Record<string, string> = {
  B: 'byte',
  C: 'char',
  D: 'double',
  F: 'float',
  I: 'int',
  J: 'long',
  S: 'short',
  V: 'void',
  Z: 'boolean',
};

/** Writes a compiled class as the declaration that it came from, without bodies or generics. */
export const parse: Parse = async (source, output) => {
  const file = readClassFile(await source.bytes());
  const dot = file.name.lastIndexOf('.');
  const name = file.name.slice(dot + 1);
  const isDeclared = (member: Member): boolean =>
    !(member.flags & SYNTHETIC) && member.name !== '<clinit>';
  output.set('dc:title', name);
  output.start('pre');
  if (dot !== -1) output.text(`package ${file.name.slice(0, dot)};\n\n`);
  output.text(`${declareClass(file, name)} {\n`);
  for (const field of file.fields.filter(isDeclared)) output.text(`    ${declareField(field)};\n`);
  for (const method of file.methods.filter(isDeclared)) {
    output.text(`    ${declareMethod(method, name)};\n`);
  }
  output.text('}');
};

function declareClass({ flags, superclass, interfaces }: ClassFile, name: string): string {
  const isInterface = (flags & INTERFACE) !== 0;
  const kind = isInterface ? 'interface' : flags & ENUM ? 'enum' : 'class';
  const hasParent = kind === 'class' && superclass && superclass !== 'java.lang.Object';
  return [
    ...modifiersOf(kind === 'class' ? flags : flags & ACCESS.public, ACCESS),
    `${kind} ${name}`,
    ...clause('extends', hasParent ? [superclass] : []),
    ...clause(isInterface ? 'extends' : 'implements', interfaces),
  ].join(' ');
}

function declareField({ flags, name, descriptor, value }: Member): string {
  const initial = value === undefined ? [] : ['=', value];
  return [...modifiersOf(flags, FIELD_MODIFIERS), ...typesOf(descriptor), name, ...initial].join(
    ' ',
  );
}

function declareMethod({ flags, name, descriptor, exceptions }: Member, className: string): string {
  const parameters = typesOf(descriptor);
  const result = parameters.pop();
  const head = name === '<init>' ? className : `${result} ${name}`;
  return [
    ...modifiersOf(flags, METHOD_MODIFIERS),
    `${head}(${parameters.join(', ')})`,
    ...clause('throws', exceptions),
  ].join(' ');
}

function modifiersOf(flags: number, bits: Record<string, number>): string[] {
  return Object.keys(bits).filter((modifier) => flags & bits[modifier]);
}

function clause(keyword: string, names: readonly string[] = []): string[] {
  return names.length === 0 ? [] : [`${keyword} ${names.map(shorten).join(', ')}`];
}

function typesOf(descriptor: string): string[] {
  return Array.from(
    descriptor.matchAll(/(\[{0,255})(?:L([^;]*);?|([BCDFIJSVZ]))/g),
    ([, dimensions, className, code]) =>
      (PRIMITIVES[code] ?? shorten(className.replaceAll('/', '.'))) +
      '[]'.repeat(dimensions.length),
  );
}

function shorten(className: string): string {
  return className.replace(/^java\.lang\.(?=[^.]+$)/, '');
}
