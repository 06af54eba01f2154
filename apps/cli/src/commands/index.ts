import type { Command, CommandGroup } from '../command.js';
import { addCommand } from './add.js';
import { exportCommand } from './export.js';
import { labelCommand } from './label.js';
import { removeCommand } from './remove.js';
import { searchCommand } from './search.js';

/** In the order that `--help` lists them. */
export const COMMANDS: readonly (Command | CommandGroup)[] = [
  addCommand,
  exportCommand,
  labelCommand,
  removeCommand,
  searchCommand,
];
