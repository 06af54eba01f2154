import { readFileSync } from 'node:fs';
import { Lexicon } from '@weblode/text';
import { fitTfIdf } from '@weblode/tfidf';

const texts = JSON.parse(readFileSync(process.argv[2], 'utf8'));

function* documents() {
  const lexicon = new Lexicon();
  for (const text of texts) yield lexicon.read(text);
}

let seconds = Infinity;
let fitted;
for (let pass = 0, spent = 0; pass < 3 || spent < 1; pass++) {
  const before = process.cpuUsage();
  fitted = fitTfIdf(documents());
  const { user, system } = process.cpuUsage(before);
  spent += (user + system) / 1e6;
  seconds = Math.min(seconds, (user + system) / 1e6);
}

const sum = (values) => values.reduce((total, value) => total + value, 0);
console.log(
  JSON.stringify({
    characters: sum(texts.map((text) => text.length)),
    terms: fitted.model.terms.length,
    sumOfWeights: sum(fitted.vectors.map(({ values }) => sum(values))),
    seconds,
  }),
);
