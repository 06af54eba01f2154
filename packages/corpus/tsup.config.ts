import { library } from '../../tools/config/tsup.js';

export default library({ 'ingest-tasks': 'src/ingest/tasks.ts' });
