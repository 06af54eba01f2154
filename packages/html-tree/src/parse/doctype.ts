const W3C = /^<!doctype[\t\n ]+html[\t\n ]+public[\t\n ]+"-\/\/W3C\/\/DTD ([\w .+]+)\/\/\w+"/i;
const SYSTEM = /^[\t\n ]*(?:"https?:\/\/www\.w3\.org\/[^"]*"[\t\n ]*)?$/i;

/** Whether one of the doctypes in common use asks for quirks mode. It comes without its `>`. */
export function asksForQuirks(doctype: string): boolean | undefined {
  if (/^<!doctype[\t\n ]+html[\t\n ]*$/i.test(doctype)) return false;
  const [known = '', version] = W3C.exec(doctype) ?? [];
  const system = doctype.slice(known.length);
  if (!known || !SYSTEM.test(system)) return undefined;
  if (/^(?:XHTML|HTML 4\.01?$)/i.test(version)) return false;
  if (/^HTML 4\.01 Transitional$/i.test(version)) return !system.includes('"');
  return /^HTML (?:3\.2|3\.2 Final|4\.0 Transitional)$/i.test(version) || undefined;
}
