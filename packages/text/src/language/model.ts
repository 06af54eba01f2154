import { cld3 } from '#on-demand/language';
import { wordSet } from '../word-set.js';

/** Names the language of some words of one script, or gives ''. */
export type Model = (words: readonly string[]) => { language: string; isSure: boolean };

/** The model reads this much; its time grows with it, and its accuracy hardly does. */
const MOST_BYTES = 700;
/** CLD3's own bounds for a reliable answer. Close languages split the probability between them. */
const LEAST_PROBABILITY = 0.7;
const LEAST_AMONG_NEIGHBOURS = 0.5;

const ISO_CODES: Readonly<Record<string, string>> = { fil: 'tl', iw: 'he', no: 'nb' };

let loading: Promise<Model> | undefined;

/** Loads CLD3, Google's small neural network over character n-grams, once for the process. */
export function loadModel(): Promise<Model> {
  loading ??= createModel();
  return loading;
}

async function createModel(): Promise<Model> {
  const identifier = (await cld3().loadModule()).create(0, MOST_BYTES);
  return (words: readonly string[]): ReturnType<Model> => {
    const { language, probability } = identifier.findLanguage(words.join(' '));
    const code = ISO_CODES[language] ?? language;
    // Longer codes mean "unknown", a romanised text, or a language that ISO 639-1 lacks.
    const guess = code.length === 2 ? code : '';
    const least = hasNeighbours(guess) ? LEAST_AMONG_NEIGHBOURS : LEAST_PROBABILITY;
    const neighbour = likelierNeighbour(guess, words);
    return { language: neighbour ?? guess, isSure: neighbour !== null || probability >= least };
  };
}

/** Frequent words of each language. They need only be rare in the languages that it is held against. */
const MARKERS: Readonly<Record<string, ReadonlySet<string>>> = {
  bs: wordSet(`ko niko neko šta hiljada hiljade sedmice sedmica tokom takođe historije historija
    uslova uslovi opštine kompanije porodice porodica saradnje saradnju nivou februara januara`),
  da: wordSet(`af ikke jeg hvad nogle noget nogen meget blev blive bliver efter mig dig sig ud op
    nu havde hun fra være mellem uden ind lidt`),
  hr: wordSet(`tko nitko netko tisuća tisuće tjedna tjedan tijekom povijesti uvjeta uvjeti tvrtke
    tvrtka obitelji obitelj suradnje suradnju razini kuna posto veljače siječnja`),
  id: wordSet(`karena bisa yaitu bahwa saja uang kantor mau sudah nggak
    pemerintah informasi kualitas berbeda mobil kamu saat maupun`),
  lg: wordSet(`nga mu ku nti era oba kye bwe nnyo kubanga naye abantu omuntu wabula buli kino ekyo
    bino ate okuva olwo yali ono mbu nabo lwa gye bye ssente kati`),
  ms: wordSet(`kerana boleh iaitu bahawa sahaja wang mahu beliau daripada kerajaan maklumat kualiti
    berbeza semasa turut ialah manakala selepas sebarang syarikat berkenaan`),
  nb: wordSet(`av ikke jeg hva noen noe mye ble bli blir etter meg seg ut opp nå hadde hun fra være
    mellom uten inn litt en et bare hvor hvordan selv`),
  nn: wordSet(`av ikkje eg kva nokon noko nokre mykje vart vert bli blir etter meg seg ut opp hadde
    ho frå vere vera mellom utan inn litt ein eit dei berre korleis sjølv meir fleire desse
    hjå òg difor kvar deira`),
  st: wordSet('ho ha hore empa hape hobane haholo hona bakeng joalo jwalo eona yona lokela hae'),
  tn: wordSet('go ga gore mme gape gonne thata jaaka fa kwa mo jalo gagwe gago tota sengwe bone'),
  ts: wordSet(`ku hi swi leswaku eka loko kambe swa xa naswona vanhu munhu leswi lexi ndzi wu xi
    kumbe hikuva swilo yena tanihi endzhaku leyi lowu`),
  vi: wordSet('và của là có không được các những một trong cho người với này đã'),
  yo: wordSet('àwọn awọn tí ní sí pé náà àti ati fún wọ́n wọn ṣe kò láti lati nínú jẹ́ rẹ̀ kan yìí'),
};

/**
 * Close languages that the model mixes up. It has never seen Nynorsk or Tswana, and takes them for
 * their neighbours.
 */
const FAMILIES: readonly (readonly string[])[] = [
  ['nb', 'nn', 'da'],
  ['id', 'ms'],
  ['hr', 'bs'],
  ['st', 'tn'],
  ['vi', 'yo'],
];

/** The model has never seen Ganda or Tsonga either, and takes them for any of these. */
const UNSEEN = ['lg', 'ts'];
const TAKEN_FOR_UNSEEN = wordSet('ig mi ny sn so sw xh zu');
const FEWEST_DIFFERENT_UNSEEN = 2;
const LEAST_UNSEEN_SHARE = 0.08;

function hasNeighbours(language: string): boolean {
  return familyOf(language) !== undefined;
}

/** The neighbour of the model's guess that the words point to, or `null` if the guess stands. */
function likelierNeighbour(guess: string, words: readonly string[]): string | null {
  const isStandIn = TAKEN_FOR_UNSEEN.has(guess);
  const rivals = isStandIn
    ? UNSEEN.filter((language: string): boolean => isWellAttested(language, words))
    : (familyOf(guess) ?? []);
  let best: string | null = null;
  let most = isStandIn ? 0 : markersIn(words, guess).length;
  for (const rival of rivals) {
    const { length } = markersIn(words, rival);
    if (length <= most) continue;
    best = rival;
    most = length;
  }
  return best;
}

function familyOf(language: string): readonly string[] | undefined {
  return FAMILIES.find((family: readonly string[]): boolean => family.includes(language));
}

function isWellAttested(language: string, words: readonly string[]): boolean {
  const found = markersIn(words, language);
  const isVaried = new Set(found).size >= FEWEST_DIFFERENT_UNSEEN;
  return isVaried && found.length >= LEAST_UNSEEN_SHARE * words.length;
}

function markersIn(words: readonly string[], language: string): string[] {
  return words.filter((word: string): boolean => MARKERS[language]?.has(word));
}
