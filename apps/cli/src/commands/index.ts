import type { Command, CommandGroup } from '../command.js';
import { categorizeCommand } from './categorize.js';
import { addCommand, crawlCommand, importCommand, surveyCommand } from './collecting.js';
import { dedupeCommand } from './dedupe.js';
import { detectCommand } from './detect.js';
import {
  copyCommand,
  exportCommand,
  labelCommand,
  relabelCommand,
  removeCommand,
  searchCommand,
  statusCommand,
} from './documents.js';
import { extractCommand } from './extract.js';
import { loginCommand } from './login.js';
import { filterCommand, mineCommand } from './mining.js';
import { scrapeCommand } from './scrape.js';
import { mcpCommand, serveCommand } from './serve.js';
import { soundsCommand } from './sounds.js';
import { tikaCommand } from './tika.js';
import { topicsCommand } from './topics.js';
import { workerCommand } from './worker.js';

/** In the order that `--help` lists them. */
export const COMMANDS: readonly (Command | CommandGroup)[] = [
  surveyCommand,
  crawlCommand,
  loginCommand,
  addCommand,
  importCommand,
  exportCommand,
  labelCommand,
  relabelCommand,
  removeCommand,
  statusCommand,
  extractCommand,
  detectCommand,
  searchCommand,
  scrapeCommand,
  mineCommand,
  filterCommand,
  dedupeCommand,
  topicsCommand,
  categorizeCommand,
  soundsCommand,
  serveCommand,
  mcpCommand,
  workerCommand,
  copyCommand,
  tikaCommand,
];
