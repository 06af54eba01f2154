import type { Database, Engine } from '../engine.js';

export async function createFrontier(_db: Database, _engine: Engine): Promise<void> {}
