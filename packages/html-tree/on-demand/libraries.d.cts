export function parse5(): typeof import('parse5');
export function cssSelect(): typeof import('css-select');
export function cssWhat(): typeof import('css-what');
