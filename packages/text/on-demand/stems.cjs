function snowball(name) {
  const stemmer = require('snowball-stemmers').newStemmer(name);
  return (word) => stemmer.stem(word);
}

exports.STEMMERS = {
  ca: () => snowball('catalan'),
  cs: () => snowball('czech'),
  da: () => require('@orama/stemmers/danish').stemmer,
  de: () => require('@orama/stemmers/german').stemmer,
  el: () => require('@orama/stemmers/greek').stemmer,
  en: () => require('stemmer').stemmer,
  es: () => require('@orama/stemmers/spanish').stemmer,
  eu: () => snowball('basque'),
  fi: () => require('@orama/stemmers/finnish').stemmer,
  fr: () => require('@orama/stemmers/french').stemmer,
  ga: () => require('@orama/stemmers/irish').stemmer,
  hi: () => require('@orama/stemmers/indian').stemmer,
  hu: () => require('@orama/stemmers/hungarian').stemmer,
  hy: () => require('@orama/stemmers/armenian').stemmer,
  id: () => require('@orama/stemmers/indonesian').stemmer,
  it: () => require('@orama/stemmers/italian').stemmer,
  lt: () => require('@orama/stemmers/lithuanian').stemmer,
  nb: () => require('@orama/stemmers/norwegian').stemmer,
  ne: () => require('@orama/stemmers/nepali').stemmer,
  nl: () => require('@orama/stemmers/dutch').stemmer,
  pt: () => require('@orama/stemmers/portuguese').stemmer,
  ro: () => require('@orama/stemmers/romanian').stemmer,
  ru: () => require('@orama/stemmers/russian').stemmer,
  sl: () => snowball('slovene'),
  sr: () => require('@orama/stemmers/serbian').stemmer,
  sv: () => require('@orama/stemmers/swedish').stemmer,
  ta: () => require('@orama/stemmers/tamil').stemmer,
  tr: () => require('@orama/stemmers/turkish').stemmer,
  uk: () => require('@orama/stemmers/ukrainian').stemmer,
};
