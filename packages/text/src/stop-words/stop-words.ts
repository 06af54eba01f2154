import { stopWordLists } from '#on-demand/stop-words';
import { normalize } from '../normalize.js';
import { wordSet } from '../word-set.js';
import { ENGLISH_STOP_WORDS } from './english.js';

/** Alone, each is a particle or the end of a verb whose stem was cut off, as in 食|べ. */
const HIRAGANA = Array.from({ length: 86 }, (_, i) => String.fromCharCode(0x3041 + i)).join(' ');

/**
 * Function words that the published lists lack. For Chinese and Japanese these include traditional
 * forms, and the pieces that `words` cuts verb endings into.
 */
const ADDITIONS: Readonly<Record<string, string>> = {
  es: `es son era eran fue fueron ser sido está están estar ha han he había haber hay este esta estos
    estas esto esa esos esas entre ellos ellas nosotros yo les mis tus unos unas e u si hacia tras
    cómo cada todo toda todos todas otra otros otras`,
  ja: `まし ませ でし でしょ ましょう だろ なけれ てい てる ている てき った って しま しまっ すれ なれ
    あれ あの どの どれ どこ そこ こう そう どう この これ だけ しか くらい ぐらい けど けれど しかも
    だから ですが では には とは よ ね わ ぞ られ れる せん たい たら なのに のに ください 私 僕 彼 彼女
    した して しょう くだ さい ありま なか んで いま
    ${HIRAGANA}`,
  pt: `é são era eram foi foram ser sido será está estão estar tem têm ter tinha há sobre após onde`,
  ru: `это эта этих этим также которые который которая которое которых его её всё ещё будут`,
  zh: `我们 你们 他们 她们 它 它们 您 自己 这个 那个 这些 那些 这样 那样 这里 那里 这是 一个 一些 什么 怎么
    因为 所以 但 但是 而 而且 并且 或者 如果 虽然 可以 可能 能 要 将 被 从 以 其 所 则 却 给 让 由 由于 对于
    关于 以及 已经 没 没有 不是 就是 也是 都是 还是 还有 只 才 再 最 上 下 我的 你的 他的 她的 是的
    我們 你們 他們 她們 它們 這 這個 那個 這些 這樣 這是 一個 什麼 怎麼 因為 並 並且 雖然 將 從 則 卻 給 讓
    由於 對 對於 關於 已經 沒 沒有 還 還是 還有 與 為 於 個 們 會 嗎 著 來`,
};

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
  const names = new Map(LIST_NAMES.split(/\s+/).map((pair) => [pair.slice(0, 2), pair.slice(3)]));
  const name = names.get(code);
  if (name === undefined) return NONE;
  const published = stopWordLists()[name];
  const additions = code in ADDITIONS ? wordSet(ADDITIONS[code]) : [];
  const list = new Set([...published, ...additions].map(normalize));
  loaded.set(code, list);
  return list;
}
