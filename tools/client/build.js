// `npm run build`: everything that is generated for the client.
import { writeBundle } from "./bundle.js";
import { writeProtocol } from "./protocol.js";

await writeProtocol();
await writeBundle();
