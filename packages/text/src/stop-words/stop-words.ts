import { stopWordLists } from '#on-demand/stop-words';
import { normalize } from '../normalize.js';
import { wordSet } from '../word-set.js';
import { ADDITIONS } from './additions.js';
import { ENGLISH_STOP_WORDS } from './english.js';

/** ISO 639-1 codes, each with the name of its list in the `stopword` package. */
const LIST_NAMES = `af:afr ar:ara bg:bul bn:ben br:bre ca:cat cs:ces da:dan de:deu el:ell eo:epo es:spa
  et:est eu:eus fa:fas fi:fin fr:fra ga:gle gl:glg gu:guj ha:hau he:heb hi:hin hr:hrv hu:hun hy:hye
  id:ind it:ita ja:jpn ko:kor ku:kur la:lat lt:lit lv:lav mr:mar ms:msa my:mya nb:nob nl:nld nn:nob
  no:nob pa:panGu pl:pol pt:por ro:ron ru:rus sk:slk sl:slv so:som st:sot sv:swe sw:swa th:tha tl:tgl
  tr:tur uk:ukr ur:urd vi:vie yo:yor zh:zho zu:zul`;

const NONE: ReadonlySet<string> = new Set();
const loaded = new Map<string, ReadonlySet<string>>();

/**
 * The stop words of a language, normalised as `words` gives them. Takes an ISO 639-1 code or a tag
 * such as `pt-BR`. Empty for a language without a list.
 */
export function stopWords(language: string): ReadonlySet<string> {
  const [code] = language.toLowerCase().split(/[-_]/);
  if (code === 'en') return ENGLISH_STOP_WORDS;
  return loaded.get(code) ?? load(code);
}

function load(code: string): ReadonlySet<string> {
  const entry = LIST_NAMES.split(/\s+/).find((pair: string): boolean =>
    pair.startsWith(`${code}:`),
  );
  if (entry === undefined) return NONE;
  const published = stopWordLists()[entry.slice(code.length + 1)];
  const additions = code in ADDITIONS ? wordSet(ADDITIONS[code]) : [];
  const list = new Set([...published, ...additions].map(normalize));
  loaded.set(code, list);
  return list;
}
