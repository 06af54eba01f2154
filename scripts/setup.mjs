import { inEachPackage, unlessFresh } from './freshness.mjs';
import { pnpm } from './pnpm.mjs';

export function install() {
  const manifests = inEachPackage(['packages', 'apps', 'tools'], 'package.json');
  const inputs = ['package.json', 'pnpm-lock.yaml', 'pnpm-workspace.yaml', ...manifests];
  const outputs = inEachPackage(['apps'], 'node_modules');
  unlessFresh('installed', { inputs, outputs }, () => {
    console.error('Installing dependencies…');
    pnpm(['install', '--frozen-lockfile', '--config.confirmModulesPurge=false']);
  });
}

/** Builds what running needs. Type declarations are left out. */
export function build() {
  const inputs = ['packages', 'apps', 'tools/config', 'tsconfig.base.json', 'pnpm-lock.yaml'];
  const outputs = inEachPackage(['packages', 'apps'], 'dist');
  unlessFresh('built', { inputs, outputs }, () => {
    console.error('Building…');
    pnpm(['exec', 'node', 'scripts/turbo.mjs', 'run', 'build', '--output-logs=errors-only']);
  });
}
