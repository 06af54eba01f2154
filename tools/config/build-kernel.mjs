// Compiles the current package's AssemblyScript into a module that holds the wasm as base64,
// so that it loads synchronously in Node, in browsers and through any bundler.
import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { setFlagsFromString } from 'node:v8';

// The compiler is a large WebAssembly module itself: optimising it would double this run's CPU.
setFlagsFromString('--no-wasm-dynamic-tiering');
setFlagsFromString('--no-wasm-tier-up');
const { default: asc } = await import('assemblyscript/asc');

const flags = ['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='];
const IMPORT = /^import [^;]*;/gm;

/** Lets a kernel use TypeScript from a `portable` folder, whose numbers.ts stands in for `i32` and the like. */
function asAssemblyScript(statement) {
  if (statement.endsWith("/numbers.js';")) return '';
  return statement.replace(/\btype (?=[{\w])/g, '').replace(/\.js';$/, "';");
}

let wasm;
const { error, stderr } = await asc.main(['assembly/index.ts', '-o', 'kernel.wasm', ...flags], {
  readFile: (name, folder) => {
    const path = resolve(folder, name);
    return existsSync(path) ? readFileSync(path, 'utf8').replace(IMPORT, asAssemblyScript) : null;
  },
  writeFile: (_name, contents) => {
    wasm = contents;
  },
});
if (error) throw new Error(`The kernel did not compile:\n${stderr}`);

mkdirSync('src/generated', { recursive: true });
const base64 = Buffer.from(wasm).toString('base64');
writeFileSync('src/generated/kernel.ts', `export const KERNEL_BASE64: string = '${base64}';\n`);
