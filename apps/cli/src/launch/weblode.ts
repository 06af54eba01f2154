#!/usr/bin/env node
import { launch } from './launch.js';

const [, , command = ''] = process.argv;
launch('command', /^[a-z]{1,12}$/.test(command) ? `command-${command}` : 'command');
