import { expect, test } from 'vitest';
import { drawingText, ooxml, part, relationships, strict } from '../../../test/ooxml.js';
import { fuzzPackage, readOffice } from '../../../test/reading.js';

const shape = (placeholder, text) =>
  `<p:sp><p:nvSpPr><p:nvPr>${placeholder ? `<p:ph ${placeholder}/>` : ''}</p:nvPr></p:nvSpPr><p:txBody>${text}</p:txBody></p:sp>`;

const DECK = ooxml(
  'ppt/presentation.xml',
  'openxmlformats-officedocument.presentationml.presentation',
  {
    'ppt/presentation.xml': part(
      'p:presentation',
      '<p:sldIdLst><p:sldId r:id="b"/><p:sldId r:id="a"/></p:sldIdLst>',
    ),
    'ppt/_rels/presentation.xml.rels': relationships(
      'a slide slides/1.xml',
      'b slide slides/2.xml',
    ),
    'ppt/slides/2.xml': part(
      'p:sld',
      shape('type="title"', drawingText('Trees')) +
        shape('idx="1"', drawingText('Oak') + drawingText('Plain', '<a:pPr><a:buNone/></a:pPr>')),
    ),
    'ppt/slides/_rels/2.xml.rels': relationships(
      'l slideLayout ../layout.xml',
      'n notesSlide ../notes.xml',
      'c comments ../comments.xml',
    ),
    'ppt/slides/1.xml': part(
      'p:sld',
      `<p:grpSp>${shape('', '<a:p><a:r><a:rPr b="1"><a:hlinkClick r:id="h"/></a:rPr><a:t>Go</a:t></a:r></a:p>')}</p:grpSp>
    <a:tbl><a:tr><a:tc gridSpan="2">${drawingText('Cell')}</a:tc><a:tc hMerge="1"/></a:tr></a:tbl>`,
    ),
    'ppt/slides/_rels/1.xml.rels': relationships(
      'l slideLayout ../layout.xml',
      'h hyperlink https://example.org/',
    ),
    'ppt/layout.xml': part('p:sldLayout', shape('idx="1"', drawingText('Click to edit'))),
    'ppt/_rels/layout.xml.rels': relationships('m slideMaster master.xml'),
    'ppt/master.xml': part(
      'p:sldMaster',
      `${shape('', drawingText('Motto'))}<p:txStyles><p:bodyStyle><a:lvl1pPr><a:buChar/></a:lvl1pPr></p:bodyStyle></p:txStyles>`,
    ),
    'ppt/notes.xml': part(
      'p:notes',
      shape('type="body"', drawingText('Speak up')) + shape('type="sldNum"', drawingText('1')),
    ),
    'ppt/comments.xml': part('p:cmLst', '<p:cm><p:text>Why?</p:text></p:cm>'),
  },
);

test.each([DECK, strict(DECK)])(
  'reads slides in the order shown, and the master once',
  async (deck) => {
    expect((await readOffice(deck)).body).toBe(
      '<div class="page"><div class="slide-content"><h1>Trees</h1><ul><li>Oak</li></ul><p>Plain</p></div>' +
        '<div class="slide-master-content"><p>Motto</p></div><div class="slide-notes"><p>Speak up</p></div><div class="comment"><p>Why?</p></div></div>' +
        '<div class="page"><div class="slide-content"><p><a href="https://example.org/"><b>Go</b></a></p><table><tr><td colspan="2"><p>Cell</p></td></tr></table></div></div>',
    );
  },
);

test('reads on past a lost slide', async () => {
  const { 'ppt/slides/2.xml': _, ...rest } = DECK;
  expect(await readOffice(rest)).toMatchObject({
    text: expect.stringContaining('Cell'),
    warnings: [{ code: 'malformed' }],
  });
});

test('survives mutation', () => fuzzPackage(DECK));
