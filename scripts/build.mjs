// Installs and builds whatever is stale.
import { build, install } from './setup.mjs';

install();
build();
