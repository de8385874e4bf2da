/** @import { Address } from "../generated/protocol.js" */

const { root = "./", config: served = "{}" } = document.documentElement.dataset;

/** Resolved once, because the address changes as the player moves between screens. */
const ROOT = new URL(root, location.href);

/**
 * @type {{ version: string, released: string, feedback: boolean, share_root: string,
 *   reach: Address["reach"], obstacle: Address["obstacle"] }}
 */
export const config = JSON.parse(served);

/** The address of a route, such as `api/rooms`, under whatever prefix. @param {string} path */
export const siteUrl = (path) => new URL(path, ROOT).href;

/** The current address without the prefix, such as `r/ABCD2345`. */
export const currentPath = () => location.pathname.slice(ROOT.pathname.length);
