export { takePage } from './page.js';
export { Throttle } from './throttle.js';
