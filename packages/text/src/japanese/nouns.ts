import type { Tokenizer } from 'lindera-wasm-nodejs-ipadic';
import { TextError } from '../errors.js';

/** Gives the nouns of a Japanese text in order, normalised as `words` gives words. */
export type NounExtractor = (text: string) => string[];

interface Token {
  readonly surface: string;
  readonly partOfSpeech: string;
  readonly partOfSpeechSubcategory1?: string;
}

/** General nouns, proper nouns and adjectival stems, as IPADIC names them. */
const NOUN_KINDS = new Set(['一般', '固有名詞', '形容動詞語幹']);
/**
 * Handing a token out of WebAssembly costs ten times more than finding it, so the commonest
 * others are dropped inside. A filter that keeps tags would lose the unknown words.
 */
const COMMON_OTHER_TAGS = `助詞,格助詞,一般 助詞,格助詞,引用 助詞,格助詞,連語 助詞,連体化 助詞,係助詞 助詞,接続助詞
  助詞,副助詞 助詞,並立助詞 助動詞 動詞,自立 動詞,非自立 動詞,接尾 形容詞,自立 副詞,一般 連体詞 接続詞 記号,読点 記号,句点
  記号,一般 記号,括弧開 記号,括弧閉 名詞,サ変接続 名詞,接尾,一般 名詞,接尾,助数詞 名詞,非自立,一般 名詞,副詞可能
  名詞,代名詞,一般 名詞,数`;
/** The analyser's memory grows with its input and never shrinks, so it gets a sentence at a time. */
const SENTENCE = /[^\n。]{1,2000}。?/gu;

let loading: Promise<NounExtractor> | undefined;

/**
 * Loads the IPADIC dictionary, once, for the nouns that MeCab would find with it.
 *
 * @throws {TextError} `missing-dependency` unless `lindera-wasm-nodejs-ipadic` is installed.
 */
export function loadNounExtractor(): Promise<NounExtractor> {
  loading ??= loadTokenizer().then((tokenizer) => (text: string) => nounsOf(text, tokenizer));
  return loading;
}

async function loadTokenizer(): Promise<Tokenizer> {
  const { TokenizerBuilder } = await import('lindera-wasm-nodejs-ipadic').catch((cause) => {
    throw new TextError(
      'missing-dependency',
      'Japanese nouns need a dictionary. Install it with "npm install lindera-wasm-nodejs-ipadic@2".',
      { cause },
    );
  });
  const builder = new TokenizerBuilder();
  builder.setDictionary('embedded://ipadic');
  builder.setMode('normal');
  builder.appendTokenFilter('japanese_stop_tags', { tags: COMMON_OTHER_TAGS.split(/\s+/) });
  return builder.build();
}

function nounsOf(text: string, tokenizer: Tokenizer): string[] {
  const sentences = text.normalize('NFKC').match(SENTENCE) ?? [];
  return sentences
    .flatMap((sentence): Token[] => tokenizer.tokenize(sentence))
    .filter(isNoun)
    .map(({ surface }) => surface.toLowerCase());
}

/** Lindera leaves words outside the dictionary untagged, where MeCab calls nearly all nouns. */
function isNoun({ surface, partOfSpeech, partOfSpeechSubcategory1: kind = '' }: Token): boolean {
  if (!/\p{L}/u.test(surface)) return false;
  return partOfSpeech === 'UNK' || (partOfSpeech === '名詞' && NOUN_KINDS.has(kind));
}
