import { cp } from 'node:fs/promises';
import { library } from '../../tools/config/tsup.js';

export default library(
  { 'corpus-process': 'src/corpus/child/main.ts' },
  // turbo.json has the page built first. It cannot be a dependency, since it imports our types.
  { onSuccess: () => cp('../web/dist', 'dist/web', { recursive: true }) },
);
