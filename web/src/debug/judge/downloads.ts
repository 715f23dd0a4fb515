/** The compilers' large files: stored packed, since a static host may not compress them, and kept once fetched. */

import { isPacked, PACKED } from "./packed";

const CACHE_PREFIX = "knightpath-compilers-";

/** The compilers fetch their own files, so this stands in for `fetch`. `onBytes` counts unpacked bytes. */
export function unpackDownloads(onBytes: (bytes: number) => void): void {
  const plainFetch = fetch;
  globalThis.fetch = async (resource, options) => {
    const url = String(resource);
    if (!isPacked(url) || import.meta.env.DEV) return plainFetch(resource, options);
    const cache = await openCache().catch(() => undefined);
    const kept = await cache?.match(url);
    const response = kept ?? (await plainFetch(url + PACKED));
    if (!response.ok || !response.body)
      throw new Error(`the compiler could not be fetched (${response.status})`);
    const copy = kept ? undefined : response.clone();
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, next) {
        onBytes(chunk.length);
        next.enqueue(chunk);
      },
    });
    const unpacked = response.body.pipeThrough(new DecompressionStream("gzip")).pipeThrough(counter);
    const bytes = await new Response(unpacked).arrayBuffer();
    // Only a whole file is kept. With no room for it, the next visit fetches it again.
    if (copy) await cache?.put(url, copy).catch(console.warn);
    return new Response(bytes, { headers: { "content-type": "application/wasm" } });
  };
}

/** Fails where the browser allows no cache, as over plain http. */
async function openCache(): Promise<Cache> {
  const name = CACHE_PREFIX + COMPILER_VERSIONS;
  const outdated = (await caches.keys()).filter((key) => key.startsWith(CACHE_PREFIX) && key !== name);
  await Promise.all(outdated.map((key) => caches.delete(key)));
  return caches.open(name);
}
