import { library } from '../../tools/config/tsup.js';

export default library({ 'corpus-process': 'src/corpus/child/main.ts' });
