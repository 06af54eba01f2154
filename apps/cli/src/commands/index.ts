import type { Command, CommandGroup } from '../command.js';
import { addCommand } from './add.js';
import { categorizeCommand } from './categorize.js';
import { copyCommand } from './copy.js';
import { crawlCommand } from './crawl.js';
import { dedupeCommand } from './dedupe.js';
import { detectCommand } from './detect.js';
import { exportCommand } from './export.js';
import { extractCommand } from './extract.js';
import { filterCommand } from './filter.js';
import { importCommand } from './import.js';
import { labelCommand } from './label.js';
import { mineCommand } from './mine.js';
import { removeCommand } from './remove.js';
import { searchCommand } from './search.js';
import { serveCommand } from './serve.js';
import { soundsCommand } from './sounds.js';
import { statusCommand } from './status.js';
import { surveyCommand } from './survey.js';
import { tikaCommand } from './tika.js';
import { workerCommand } from './worker.js';

/** In the order that `--help` lists them. */
export const COMMANDS: readonly (Command | CommandGroup)[] = [
  surveyCommand,
  crawlCommand,
  addCommand,
  importCommand,
  exportCommand,
  labelCommand,
  removeCommand,
  statusCommand,
  extractCommand,
  detectCommand,
  searchCommand,
  mineCommand,
  filterCommand,
  dedupeCommand,
  categorizeCommand,
  soundsCommand,
  serveCommand,
  workerCommand,
  copyCommand,
  tikaCommand,
];
