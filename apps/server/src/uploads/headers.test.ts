import { expect, test } from 'vitest';
import { fileNameOf } from './headers.js';

test.each([
  ['attachment; filename=my report.pdf', 'my report.pdf'],
  ['attachment;FILENAME="a;b \\"c\\".pdf"; size=3', 'a;b "c".pdf'],
  ['form-data; name="filename=x"; filename="C:\\docs\\new.pdf"', 'new.pdf'],
  ["attachment; filename=a.pdf; filename*=UTF-8''%E6%B5%B7.pdf", '海.pdf'],
  ["attachment; filename*=iso-8859-1'fr'caf%E9.pdf", 'café.pdf'],
  [`attachment; filename="${Buffer.from('海.pdf').toString('latin1')}"`, '海.pdf'],
  ['attachment; filename="100%.pdf"', '100%.pdf'],
  ["attachment; filename=b'report.pdf'", 'report.pdf'],
  ['attachment; filename=b"it\'s.pdf"', "it's.pdf"],
  ['attachment; filename=../../a.pdf', 'a.pdf'],
  ['filename=a.pdf', 'a.pdf'],
  ['attachment; filename="a%20b.pdf"', 'a%20b.pdf'],
  ['attachment; filename="a:b.pdf"', 'a:b.pdf'],
  ['attachment', undefined],
])('reads %s', (disposition, name) => {
  expect(fileNameOf({ 'content-disposition': disposition })).toBe(name);
});
