import { expect, test } from 'vitest';
import { ooxml, part, relationships } from '../../../test/ooxml.js';
import { fuzzPackage, readOffice } from '../../../test/reading.js';

const DRAWING = ooxml('visio/document.xml', 'ms-visio.drawing', {
  'visio/document.xml': part('VisioDocument'),
  'visio/_rels/document.xml.rels': relationships('p pages pages.xml', 'm masters masters.xml'),
  'visio/pages.xml': part('Pages', '<Page Name="Plan"><Rel r:id="a"/></Page>'),
  'visio/_rels/pages.xml.rels': relationships('a page page.xml'),
  'visio/masters.xml': part('Masters', '<Master ID="2" Name="Pump"><Rel r:id="a"/></Master>'),
  'visio/_rels/masters.xml.rels': relationships('a master master.xml'),
  'visio/master.xml': part(
    'MasterContents',
    '<Shape ID="5"><Text>Outer</Text><Shape ID="6"><Text>Inner</Text></Shape></Shape>',
  ),
  'visio/page.xml': part(
    'PageContents',
    '<Shape><Text>O<cp/>ak\nElm</Text></Shape><Shape Master="2"><Shape MasterShape="6"/></Shape><Shape Master="2"><Text/></Shape>',
  ),
});

test("reads each shape's own text, or else its master's", async () => {
  expect((await readOffice(DRAWING)).body).toBe(
    '<div class="page"><h1>Plan</h1><p>Oak</p><p>Elm</p><p>Outer</p><p>Inner</p></div>',
  );
});

test("leaves out a master's hidden text unless the shape shows it", async () => {
  const hiding = (value) => `<Cell N="HideText" V="${value}"/>`;
  const { body } = await readOffice({
    ...DRAWING,
    'visio/master.xml': part('MasterContents', `<Shape>${hiding(1)}<Text>Spare</Text></Shape>`),
    'visio/page.xml': part(
      'PageContents',
      `<Shape Master="2"/><Shape Master="2">${hiding(0)}</Shape>`,
    ),
  });
  expect(body).toBe('<div class="page"><h1>Plan</h1><p>Spare</p></div>');
});

test('reads the masters of a stencil', async () => {
  const stencil = { ...DRAWING, 'visio/pages.xml': part('Pages') };
  expect((await readOffice(stencil)).body).toBe(
    '<div class="page"><h1>Pump</h1><p>Outer</p><p>Inner</p></div>',
  );
});

test('survives mutation', () => fuzzPackage(DRAWING));
