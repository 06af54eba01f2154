const COMMAND = /&(?:"[^"]*"?|K[\dA-Fa-f+-]{6}|\d+|.)/gs;

/** Strips the layout commands and fields, such as `&L` and `&P`, from a sheet's header or footer. */
export function headerFooterText(code: string): string {
  const replace = (command: string): string =>
    command === '&&' ? '&' : /^&[LCR]/.test(command) ? '\t' : '';
  return code.replace(COMMAND, replace).trim();
}
