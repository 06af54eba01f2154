import type { Settings } from '../settings.js';
import { linear } from './linear.js';
import type { Method } from './method.js';
import { nearest } from './nearest.js';
import { sketch } from './sketch.js';

export const METHODS: Record<Settings['method'], Method> = { linear, sketch, nearest };
