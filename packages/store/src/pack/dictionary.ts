// What deflate may refer to as if it came before each value. Most values are a few kilobytes, and
// have little of their own to repeat. It is part of the stored format: never change it.

const PROSE = `about after also always another available because been before being between both called cannot
case change contains could current data default described different does during each either
example first following form from function general given have however important include
information instead into its just known large later like list made make many means might more
most much must name need new not now number often only order other over part people possible
provide rather result same section see set several should since some specified state still such
system than that the their them then there these they this those though through time two type
under until use used user using value very want was way well were what when where whether which
while will with within without work would you your. However, For example, If the In this It is
Note that There are This is a The can be used to of the in the to the and the for the on the
that the `;

const MARKUP = `{"boilerplate":[[0,]],"links":["file:///","http://www.",
[{"role":"whole","page":[["html","lang","en","xmlns","http://www.w3.org/1999/xhtml"],["head"],
["meta","charset","utf-8"],0,
["meta","http-equiv","Content-Type","content","text/html; charset=UTF-8"],0,["title"],
["meta","name","viewport","content","width=device-width, initial-scale=1"],0,
["meta","name","description","content","["meta","name","generator","content","
["meta","property","og:title"],["link","rel","stylesheet","type","text/css","href","style.css"],0,
["link","rel","canonical","href","https://www.["link","rel","icon","prev","next",
["script","type","text/javascript","src","["body","id","content","container","header","footer",
"navigation","summary","style","width","100%","height","align","left","right","center","valign",
"top","colspan","target","_blank","aria-label","role","accesskey","alt",
["thead"],["tbody"],["tr"],["th"],["br"],0,["hr"],0,index.html","title","["a","href","https://`;

const TAGS =
  'button footer header nav section img table pre dd dt dl ol ul h4 h3 h2 h1 i b strong em code tr td p li a span div';

export const DICTIONARY: Buffer = Buffer.from(
  PROSE.replaceAll('\n', ' ') +
    MARKUP.replaceAll('\n', '') +
    TAGS.replace(/(\w+) ?/g, '0,["$1"],0,["$1","class","'),
);
