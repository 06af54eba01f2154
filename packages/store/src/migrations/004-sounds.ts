import type { Database, Engine } from '../engine.js';

export async function createSounds(_db: Database, _engine: Engine): Promise<void> {}
