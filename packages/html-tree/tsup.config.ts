import { library } from '../../tools/config/tsup.js';

// Inlined into an ES module, the files in on-demand/ would lose their `require`.
export default library({}, { external: [/^#on-demand\//] });
