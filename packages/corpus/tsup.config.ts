import { library } from '../../tools/config/tsup.js';

export default library({ 'file-worker': 'src/files/worker.ts' });
