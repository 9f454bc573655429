// What the engine's worker threads run, unless `workerEntry` names another file.

import { importModule } from './session/modules.js';
import { serveEngine } from './session/worker.js';

serveEngine(importModule);
