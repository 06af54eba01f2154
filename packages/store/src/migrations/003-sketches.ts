import type { Database, Engine } from '../engine.js';

export async function createSketches(_db: Database, _engine: Engine): Promise<void> {}
