// What the HTML standard's section on tree construction says of each tag.
import { forEachName, type Name, named } from './names';

export const SPECIAL: u32 = 1 << 0;
export const SCOPE: u32 = 1 << 1;
export const LIST: u32 = 1 << 2;
export const BUTTON_SCOPE: u32 = 1 << 3;
/** Special elements through which a new item still closes the last one. */
export const WITHIN_ITEM: u32 = 1 << 4;
export const IMPLIED_END: u32 = 1 << 5;
export const HEADING: u32 = 1 << 6;
export const DEFINITION: u32 = 1 << 7;
export const IN_HEAD: u32 = 1 << 8;
export const CELL: u32 = 1 << 9;
export const ROW_GROUP: u32 = 1 << 10;
/** All that a table is made of, but for the `table` itself. */
export const TABLE_PART: u32 = 1 << 11;
/** What is misplaced in one of these goes before the table. */
export const FOSTERS: u32 = 1 << 12;
export const LEAVES_FOREIGN: u32 = 1 << 13;
/** These hold HTML, in a drawing or in a formula. */
export const HTML_IN_SVG: u32 = 1 << 14;
export const HTML_IN_MATH: u32 = 1 << 15;
export const RARE_IN_MATH: u32 = 1 << 16;
/** Of attributes: see ../text/traits.ts. */
export const TELLING: u32 = 1 << 17;

/** How a tag is treated in the body. */
export enum Rule {
  Ordinary,
  Formatting,
  Block,
  Heading,
  Item,
  Listing,
  Form,
  Button,
  Marker,
  Table,
  InlineVoid,
  Void,
  Ruler,
  RawText,
  EscapableText,
  Template,
  Select,
  Option,
  Ruby,
  Foreign,
  Root,
  Ignored,
  /** Left to parse5. */
  Rare,
}

// AssemblyScript has no closures, so the visitors below read these.
let kindToAdd: u32 = 0;
let ruleToSet = Rule.Ordinary;

function addKind(kind: u32, list: string): void {
  kindToAdd = kind;
  forEachName(list, (name: Name): void => {
    name.kinds |= kindToAdd;
  });
}

function setRule(rule: Rule, kind: u32, list: string): void {
  addKind(kind, list);
  ruleToSet = rule;
  forEachName(list, (name: Name): void => {
    name.rule = ruleToSet;
  });
}

setRule(Rule.Formatting, 0, 'a b big code em font i nobr s small strike strong tt u');
setRule(
  Rule.Block,
  SPECIAL,
  `address article aside blockquote center details dir div dl fieldset figcaption figure footer
  header hgroup main menu nav ol p section summary ul`,
);
setRule(Rule.Block, 0, 'dialog search');
setRule(Rule.Heading, SPECIAL | HEADING, 'h1 h2 h3 h4 h5 h6');
setRule(Rule.Item, SPECIAL, 'dd dt li');
setRule(Rule.Listing, SPECIAL, 'listing pre');
setRule(Rule.Form, SPECIAL, 'form');
setRule(Rule.Button, SPECIAL | BUTTON_SCOPE, 'button');
setRule(Rule.Marker, SPECIAL | SCOPE, 'applet marquee object');
setRule(Rule.Table, SPECIAL | SCOPE, 'table');
setRule(Rule.InlineVoid, 0, 'area br embed image img input keygen wbr');
setRule(Rule.Void, 0, 'base basefont bgsound link meta param source track');
setRule(Rule.Ruler, 0, 'hr');
setRule(Rule.RawText, 0, 'iframe noembed noframes noscript script style xmp');
setRule(Rule.EscapableText, 0, 'textarea title');
setRule(Rule.Template, SPECIAL | SCOPE, 'template');
setRule(Rule.Select, SPECIAL, 'select');
setRule(Rule.Option, 0, 'optgroup option');
setRule(Rule.Ruby, 0, 'rb rp rt rtc');
setRule(Rule.Foreign, 0, 'math svg');
setRule(Rule.Root, SPECIAL, 'body html');
setRule(Rule.Ignored, SPECIAL | TABLE_PART, 'caption col colgroup tbody td tfoot th thead tr');
setRule(Rule.Ignored, SPECIAL, 'frame head');
setRule(Rule.Rare, 0, 'frameset plaintext');

addKind(SCOPE, 'caption html td th');
addKind(LIST, 'ol ul');
addKind(WITHIN_ITEM, 'address div p');
addKind(IMPLIED_END, 'dd dt li optgroup option p rb rp rt rtc');
addKind(DEFINITION, 'dd dt');
addKind(IN_HEAD, 'base basefont bgsound link meta noframes script style template title');
addKind(CELL, 'td th');
addKind(ROW_GROUP, 'tbody tfoot thead');
addKind(FOSTERS, 'table tbody tfoot thead tr');
addKind(
  LEAVES_FOREIGN,
  `b big blockquote body br center code dd div dl dt em embed h1 h2 h3 h4 h5 h6 head hr i img li
  listing menu meta nobr ol p pre ruby s small span strike strong sub sup table tt u ul var`,
);
addKind(HTML_IN_SVG, 'desc foreignobject title');
addKind(HTML_IN_MATH, 'mi mn mo ms mtext');
addKind(RARE_IN_MATH, 'annotation-xml malignmark mglyph');

forEachName(
  `altGlyph altGlyphDef altGlyphItem animateColor animateMotion animateTransform clipPath feBlend
  feColorMatrix feComponentTransfer feComposite feConvolveMatrix feDiffuseLighting
  feDisplacementMap feDistantLight feFlood feFuncA feFuncB feFuncG feFuncR feGaussianBlur feImage
  feMerge feMergeNode feMorphology feOffset fePointLight feSpecularLighting feSpotLight feTile
  feTurbulence foreignObject glyphRef linearGradient radialGradient textPath`,
  (name: Name, written: Name): void => {
    name.svgTag = written;
  },
);
forEachName(
  `attributeName attributeType baseFrequency baseProfile calcMode clipPathUnits diffuseConstant
  edgeMode filterUnits glyphRef gradientTransform gradientUnits kernelMatrix kernelUnitLength
  keyPoints keySplines keyTimes lengthAdjust limitingConeAngle markerHeight markerUnits markerWidth
  maskContentUnits maskUnits numOctaves pathLength patternContentUnits patternTransform
  patternUnits pointsAtX pointsAtY pointsAtZ preserveAlpha preserveAspectRatio primitiveUnits refX
  refY repeatCount repeatDur requiredExtensions requiredFeatures specularConstant specularExponent
  spreadMethod startOffset stdDeviation stitchTiles surfaceScale systemLanguage tableValues targetX
  targetY textLength viewBox viewTarget xChannelSelector yChannelSelector zoomAndPan`,
  (name: Name, written: Name): void => {
    name.svgAttribute = written;
  },
);

export const A = named('a');
export const BODY = named('body');
export const BR = named('br');
export const BUTTON = named('button');
export const CAPTION = named('caption');
export const COL = named('col');
export const COLGROUP = named('colgroup');
export const FONT = named('font');
export const FORM = named('form');
export const HEAD = named('head');
export const HR = named('hr');
export const HTML = named('html');
export const IMAGE = named('image');
export const IMG = named('img');
export const INPUT = named('input');
export const KEYGEN = named('keygen');
export const LI = named('li');
export const NOBR = named('nobr');
export const NOSCRIPT = named('noscript');
export const OPTGROUP = named('optgroup');
export const OPTION = named('option');
export const P = named('p');
export const RB = named('rb');
export const RTC = named('rtc');
export const RUBY = named('ruby');
export const SCRIPT = named('script');
export const SELECT = named('select');
export const STYLE = named('style');
export const SUP = named('sup');
export const SVG = named('svg');
export const TABLE = named('table');
export const TBODY = named('tbody');
export const TEMPLATE = named('template');
export const TEXTAREA = named('textarea');
export const TR = named('tr');
export const XMP = named('xmp');
/** The tag of every element of a drawing or a formula, so that no rule of HTML takes it for its own. */
export const FOREIGN = named('<foreign>');
