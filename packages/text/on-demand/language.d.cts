export function cld3(): typeof import('cld3-asm');
