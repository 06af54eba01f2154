import { library } from '../../tools/config/tsup.js';

export default library(
  {
    'parsing-process': 'src/pool/child/main.ts',
    'import-module': 'src/pool/child/import-module.ts',
  },
  { external: ['#import-module'] },
);
