import { request } from "../base/http.js";
import { redraw } from "../base/mount.js";
import { config, siteUrl } from "../base/site.js";

const ASK_EVERY_MS = 5000;

/** A tunnel that is opened again has a new address. Only pages that do not come through it live on. */
export function followTunnel() {
  if (!config.tunnel || config.share_root === siteUrl("")) return;
  setInterval(async () => {
    const { ok, body } = await request("share-root");
    if (!ok || !body || body === config.share_root) return;
    config.share_root = body;
    redraw();
  }, ASK_EVERY_MS);
}
