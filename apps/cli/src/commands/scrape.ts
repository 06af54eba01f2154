import {
  flag,
  forgetScraperJob,
  scrapeJob,
  scrapersJob,
  structuredJob,
  tablesJob,
} from '@weblode/corpus/jobs';
import { defineCommand } from '../command.js';
import { UsageError } from '../failure.js';

/** The options that make or change rules. */
const RULES = Object.keys(scrapeJob.options).filter((name) => !/^(?:name|where|not)$/.test(name));

export const scrapeCommand = defineCommand({
  ...scrapeJob,
  options: {
    ...scrapeJob.options,
    structured: { ...flag(structuredJob.summary), conflicts: ['name', 'tables', ...RULES] },
    tables: { ...flag(tablesJob.summary), conflicts: ['name', ...RULES] },
    list: { ...flag(scrapersJob.summary), conflicts: ['name', 'structured', 'tables', ...RULES] },
    forget: { ...flag(forgetScraperJob.summary), needs: 'name', conflicts: RULES },
  },
  operand: 'name',
  examples: [
    "weblode scrape pots --example name='Clay pot, 9 l' --example price=12.50 --csv",
    'weblode scrape pots --csv',
    'weblode scrape --each li.product --css name=h3 --css link=a@href',
    "weblode scrape --tables --where 'url:*.pdf' --json",
  ],
  async run({ structured, tables, list, forget, ...input }, context) {
    const view = await import('../views/scrape.js');
    const { name, css, suggest, rules, each, per } = input;
    const examples = input.example ?? input.examples ?? input.exampleRows;
    if (structured) return view.printReadyMade(() => structuredJob.run(input, context), context);
    if (tables) return view.printReadyMade(() => tablesJob.run(input, context), context, ['table']);
    if (list) return view.printScrapers(await scrapersJob.run({}, context), context);
    if (forget && name)
      return context.conclude(await forgetScraperJob.run({ name }, context), `Deleted ${name}.`);
    if ((each ?? per) && !(examples ?? css)) {
      throw new UsageError(`--${each ? 'each' : 'per'} needs --example, --examples or --css.`);
    }
    if (!(name ?? examples ?? css ?? suggest ?? rules)) {
      throw new UsageError("Show it a value, as in --example price='12.50', or try --suggest.");
    }
    await view.printScrape(await scrapeJob.run(input, context), context);
  },
});
