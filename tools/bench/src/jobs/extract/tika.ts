import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync } from 'node:fs';
import { basename, delimiter, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { CACHE, condaPeer } from '../../peers.js';

const SHARED_WITH_SOLR =
  /^(?:commons-(?:io|codec|lang3|math3|exec)|jackson-(?:core|databind|annotations)|asm|slf4j-api|jcl-over-slf4j|log4j-api|zstd-jni)-\d/;

/** Apache Tika 1.28.5 with PDFBox and POI, as Solr ships it. Gives the arguments for `java`. */
export function prepareTika(): string[] {
  const solr = condaPeer('solr', ['apache-solr=9.10.1'], ['--no-deps']);
  const jars = readdirSync(solr, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.jar'))
    .filter((file) => file.includes('extraction/lib/') || SHARED_WITH_SOLR.test(basename(file)));
  const distinct = new Map(jars.map((jar) => [basename(jar), join(solr, jar)]));
  const classes = join(CACHE, 'tika-classes');
  const classPath = [classes, ...distinct.values()].join(delimiter);
  const source = fileURLToPath(new URL('ReadWithTika.java', import.meta.url));
  mkdirSync(classes, { recursive: true });
  execFileSync('javac', ['-proc:none', '-cp', classPath, '-d', classes, source]);
  return ['-cp', classPath, 'ReadWithTika'];
}
