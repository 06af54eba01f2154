// Reads a file whose content names a way for a parser to go wrong.
const FAULTS = {
  async pid(output) {
    output.element('p', String(process.pid));
  },
  async spin() {
    for (;;);
  },
  async announceAndSpin(output) {
    output.element('p', `${process.pid} ${'a'.repeat(70_000)}`);
    await output.drain();
    await new Promise((resolve) => setTimeout(resolve, 50));
    for (;;);
  },
  async die() {
    process.kill(process.pid, 'SIGKILL');
  },
  async throwLater() {
    setImmediate(() => JSON.parse('{'));
    await new Promise(() => {});
  },
  async swell() {
    const held = Array.from({ length: 30 }, () => Buffer.alloc(2 ** 23, 1));
    while (held.length > 0);
  },
};

const nameOf = ({ head }) => Buffer.from(head).toString();

export const detectors = [(source) => (nameOf(source) in FAULTS ? 'application/x-fault' : null)];

export const parsers = [
  {
    name: 'fault',
    types: ['application/x-fault'],
    parse: (source, output) => FAULTS[nameOf(source)](output),
  },
];
