import { testMainFlows } from "./flows.js";
import { DESKTOP, startService } from "./harness.js";

/** Firefox's protocol cannot set these. */
const UNEMULATED = { colorScheme: null, contrast: null, forcedColors: null, reducedMotion: null };

startService([], "firefox");
testMainFlows({ ...DESKTOP, permissions: [], ...UNEMULATED });
