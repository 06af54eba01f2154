import { main } from './main.js';

// If the work stalls with nothing left to wait for, Node ends, and that must not pass for success.
process.exitCode = 1;
void main(process.argv.slice(2)).then((code) => {
  process.exitCode = code;
});
