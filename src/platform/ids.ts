/** A document id that follows from a key, so that two attempts to create one thing cannot make two. */
export function idFor(...key: (string | number)[]): string {
  // FNV-1a, 64 bits wide. The Web Crypto digests are missing on plain HTTP.
  let hash = 0xcbf29ce484222325n;
  for (const byte of new TextEncoder().encode(key.join("|"))) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(byte)) * 0x100000001b3n);
  }
  return hash.toString(16).padStart(16, "0");
}
