export { listFiles } from './files/list.js';
export { takePage } from './page.js';
export { Throttle } from './throttle.js';
