import type { Parts } from './reading.js';

const BASE = 'http://schemas.openxmlformats.org';

const NAMESPACES = Object.entries({
  w: 'wordprocessingml/2006/main',
  p: 'presentationml/2006/main',
  a: 'drawingml/2006/main',
  c: 'drawingml/2006/chart',
  dgm: 'drawingml/2006/diagram',
  xdr: 'drawingml/2006/spreadsheetDrawing',
  r: 'officeDocument/2006/relationships',
  m: 'officeDocument/2006/math',
  mc: 'markup-compatibility/2006',
})
  .map(([prefix, path]) => `xmlns:${prefix}="${BASE}/${path}"`)
  .join(' ');

export const part = (root: string, content = '') => `<${root} ${NAMESPACES}>${content}</${root}>`;

/** Each relationship is `id kind target`. */
export function relationships(...entries: string[]) {
  const elements = entries.map((entry) => {
    const [id, kind, target] = entry.split(' ');
    const mode = target.startsWith('https:') ? 'TargetMode="External"' : '';
    return `<Relationship Id="${id}" Type="${BASE}/officeDocument/2006/relationships/${kind}" Target="${target}" ${mode}/>`;
  });
  return `<Relationships xmlns="${BASE}/package/2006/relationships">${elements.join('')}</Relationships>`;
}

export function ooxml(main: string, type: string, parts: Parts): Parts {
  return {
    '[Content_Types].xml': `<Types><Override PartName="/${main}" ContentType="application/vnd.${type}.main+xml"/></Types>`,
    '_rels/.rels': relationships(`main officeDocument ${main}`),
    ...parts,
  };
}

/** The same package in the namespaces of ISO 29500 Strict. */
export function strict(parts: Parts): Parts {
  const moved = /schemas\.openxmlformats\.org\/(\w+ml|officeDocument)\/2006/g;
  return Object.fromEntries(
    Object.entries(parts).map(([name, xml]) => [
      name,
      typeof xml === 'string' ? xml.replace(moved, 'purl.oclc.org/ooxml/$1') : xml,
    ]),
  );
}

export const drawingText = (text: string, properties = '') =>
  `<a:p>${properties}<a:r><a:t>${text}</a:t></a:r></a:p>`;

export const CHART = part(
  'c:chartSpace',
  `<c:title>${drawingText('Rain')}</c:title><c:ser><c:tx><c:v>Oslo</c:v></c:tx>
  <c:cat><c:pt><c:v>May</c:v></c:pt></c:cat><c:val><c:formatCode>0%</c:formatCode><c:pt><c:v>0.25</c:v></c:pt></c:val></c:ser>`,
);

export const CHART_BODY =
  '<div class="chart"><p>Rain</p><table><tr><td></td><td><p>May</p></td></tr><tr><td><p>Oslo</p></td><td><p>25%</p></td></tr></table></div>';
