import type { Command, CommandGroup } from '../command.js';
import { categorizeCommand } from './categorize.js';
import { addCommand, crawlCommand, importCommand, loginCommand } from './collecting.js';
import { dedupeCommand } from './dedupe.js';
import {
  copyCommand,
  labelCommand,
  relabelCommand,
  removeCommand,
  searchCommand,
} from './documents.js';
import { exportCommand } from './export.js';
import { filterCommand, mineCommand } from './mining.js';
import { detectCommand, extractCommand, tikaCommand } from './reading.js';
import { scrapeCommand } from './scrape.js';
import { mcpCommand, serveCommand, workerCommand } from './serve.js';
import { soundsCommand } from './sounds.js';
import { statusCommand } from './status.js';
import { surveyCommand } from './survey.js';
import { topicsCommand } from './topics.js';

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
