// Browsers withhold `crypto.subtle` on plain http, which is how friends meet on a home network.
import { sha256 as digest } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";

/** SHA-256 of the text's UTF-8, in lower-case hex. @param {string} text */
export const sha256 = (text) => bytesToHex(digest(utf8ToBytes(text)));
