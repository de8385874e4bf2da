import { siteUrl } from "./site.js";

const ANSWER_WITHIN_MS = 10_000;

/** `status` is 0 if nothing could be sent, and 504 if no answer came in time.
 * @typedef {{ ok: boolean, status: number, body: any }} Answer */

/**
 * Asks our own server, and never throws. `body` makes it a POST: a file as it is, or else JSON.
 * @param {string} path @param {object} [body]
 * @param {{ method?: string, token?: string }} [options] `token` is sent as a bearer's.
 * @returns {Promise<Answer>}
 */
export async function request(path, body, { method, token } = {}) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), ANSWER_WITHIN_MS);
  const post = body && { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) };
  const headers = token ? { authorization: `Bearer ${token}` } : undefined;
  try {
    const response = await fetch(siteUrl(path), {
      method,
      headers,
      ...post,
      signal: patience.signal,
    });
    return {
      ok: response.ok,
      status: response.status,
      body: await response.json().catch(() => null),
    };
  } catch {
    return { ok: false, status: patience.signal.aborted ? 504 : 0, body: null };
  } finally {
    clearTimeout(timer);
  }
}
