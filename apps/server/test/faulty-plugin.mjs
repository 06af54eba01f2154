// Reads a file such as "fault:die", whose content says how its parser should behave.
import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { ExtractError } from '@weblode/extractors';

const FAULTS = {
  async spin() {
    for (;;);
  },
  async die() {
    process.kill(process.pid, 'SIGKILL');
  },
  async halfway(output) {
    output.set('dc:title', 'Half');
    output.element('p', 'The first half');
    throw new Error('the rest is missing');
  },
  async locked(output, password, given) {
    if (given !== password) throw new ExtractError('encrypted', 'The file needs a password.');
    output.element('p', 'Unlocked');
  },
  async await(output, path) {
    while (!existsSync(path)) await setTimeout(10);
    output.element('p', 'Released');
  },
};

const wordsOf = ({ head }) => /^fault:(\w+) ?(.*)/.exec(Buffer.from(head).toString());

export const detectors = [(source) => (wordsOf(source) ? 'application/x-fault' : null)];

export const parsers = [
  {
    name: 'fault',
    types: ['application/x-fault'],
    parse(source, output, { password }) {
      const [, fault, argument] = wordsOf(source);
      return FAULTS[fault](output, argument, password);
    },
  },
];
