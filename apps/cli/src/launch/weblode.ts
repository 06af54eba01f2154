#!/usr/bin/env node
import { startChildEarly } from './early-child.js';
import { launch, PARSING_PROCESS } from './launch.js';

/** The commonest of the files that are always read in a child. */
const BINARY_FILE = /\.(?:pdf|docx?|xlsx?|pptx?|od[tsp]|rtf|epub|msg|zip)$/i;

const [, , command = '', ...args] = process.argv;
if (/^(?:extract|add)$/.test(command) && args.some((arg) => BINARY_FILE.test(arg))) {
  startChildEarly(PARSING_PROCESS);
}
launch('command', /^[a-z]{1,12}$/.test(command) ? `command-${command}` : 'command');
