// They are rare in documents, so they would weigh much, and published stop words often lack them.
// A query has no known language, so none is here that is a noun in another.
const SPACED = `ماذا ما متى أين اين كيف لماذا كم هل أي ماهو ماهي بماذا لمن چه چرا چگونه کجا چیست کدام
  क्या कौन कौनसा कौनसी कब कहाँ कहां क्यों कैसे कितना कितनी कितने किस किसे किसने किसका किसकी किसके किसको किन
  τι ποιος ποια ποιο ποιοι ποιες ποιον ποιου ποιους ποιων πότε πού πώς γιατί πόσο πόσα πόσοι πόσες πόση
  hangi hangisi hangisidir nedir neydi neler nelerdir neyi neye kimdir kimdi kimin nerede nereye nereden
  nasıl niçin kaç kaçtır gì nào đâu nhiêu
  qué quién quiénes cuál cuáles cuándo dónde cómo cuánto cuánta cuántos cuántas
  quel quelle quels quelles combien pourquoi quale quali quanti quante perché quem quais quantos quantas
  când unde câte câți câţi cât câtă cui welche welcher welches welchen welchem wieviel wofür woraus wodurch
  какой какая какое какие каком какого какую каких каким какими каков какова каково каковы сколько почему кем
  який яка яке які скільки чому jaki jaka jakie który która które dlaczego kiedy gdzie
  무엇 무엇인가 무엇인가요 무엇입니까 무엇을 무슨 누구 누가 누구인가 누구입니까 언제 어디 어디에 어디에서 어디서 어떻게 어떤 어느 왜 몇 얼마나`;
const UNSPACED = `为什么 為什麼 什么时候 什么 什麼 怎么样 怎么 怎麼 怎样 怎樣 如何 多少 哪一个 哪个 哪些 哪里 哪裡 哪 谁 誰 吗 嗎
  どのように どうやって どうして どれくらい なぜ どんな どの どこ どれ 何ですか ですか ますか でしょうか
  อะไร ใคร เมื่อไหร่ เมื่อไร เมื่อใด ที่ไหน ที่ใด อย่างไร ทำไม เท่าไหร่ เท่าไร เท่าใด ไหน`;

const anyOf = (list: string): string => list.split(/\s+/).join('|');
let pattern: RegExp | undefined;

export function withoutQuestionWords(text: string): string {
  const letter = String.raw`[\p{L}\p{M}\p{N}_]`;
  pattern ??= new RegExp(
    `(?<!${letter})(?:${anyOf(SPACED)})(?!${letter})|${anyOf(UNSPACED)}`,
    'giu',
  );
  return text.replace(pattern, ' ');
}
