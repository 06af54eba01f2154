import { wordSet } from '../word-set.js';

/**
 * English function words: articles, pronouns, prepositions, conjunctions, auxiliaries, and the
 * pieces of contractions (`don`, `t`). No noun, adjective or main verb is among them.
 */
export const ENGLISH_STOP_WORDS: ReadonlySet<string> = wordSet(
  `a an the this that these those each every either neither some any all both no such other another
  few many much more most
  i me my myself we us our ours ourselves you your yours yourself yourselves he him his himself she
  her hers herself it its itself they them their theirs themselves
  who whom whose which what when where why how there here
  about above across after against along among around as at before below between by down during for
  from in into of off on onto out over per since through to toward towards under until up upon via
  with within without
  and or but nor so yet if then than because although though unless whether while
  am is are was were be been being have has had having do does did doing
  can cannot could may might must shall should will would
  not also too very just only again however thus therefore
  s t d ll m re ve aren couldn didn doesn don hadn hasn haven isn shouldn wasn weren wouldn`,
);
