export function cssSelect(): typeof import('css-select');
export function cssWhat(): typeof import('css-what');
