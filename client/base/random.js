/** 128 random bits, as 32 hex digits. Unlike `randomUUID`, this works over plain http. */
export function randomHex() {
  const bytes = [...crypto.getRandomValues(new Uint8Array(16))];
  return bytes.map((byte) => byte.toString(16).padStart(2, "0")).join("");
}
