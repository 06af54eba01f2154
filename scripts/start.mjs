// `npm start -- ARGS` is `weblode ARGS`, from a fresh clone or a changed one.
import './build.mjs';

// npm runs scripts from the root, but paths on the command line are meant from where the user is.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../apps/cli/dist/weblode.js');
