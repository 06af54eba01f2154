// Compiles the current package's AssemblyScript into a module that holds the wasm as base64,
// so that it loads synchronously in Node, in browsers and through any bundler.
import { mkdirSync, writeFileSync } from 'node:fs';
import asc from 'assemblyscript/asc';

const flags = ['-O3', '--noAssert', '--enable', 'simd', '--runtime', 'stub', '--use', 'abort='];
let wasm;
const { error, stderr } = await asc.main(['assembly/index.ts', '-o', 'kernel.wasm', ...flags], {
  writeFile: (_name, contents) => {
    wasm = contents;
  },
});
if (error) throw new Error(`The kernel did not compile:\n${stderr}`);

mkdirSync('src/generated', { recursive: true });
const base64 = Buffer.from(wasm).toString('base64');
writeFileSync('src/generated/kernel.ts', `export const KERNEL_BASE64: string = '${base64}';\n`);
