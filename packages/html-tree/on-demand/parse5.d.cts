export function parse5(): typeof import('parse5');
