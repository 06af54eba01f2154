import { launch } from './launch.js';

launch('parsing', 'parsing');
