// Bytes as deflated base64url, and back.

/** A browser inflates all that it is given at once, and one byte can become a thousand. */
const SLICE = 4096;

export async function compress(bytes: Uint8Array<ArrayBuffer>): Promise<string> {
  const deflated = await new Response(inSlices(bytes).pipeThrough(new CompressionStream('deflate-raw'))).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(deflated), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

/** It gives up, with nothing, as soon as there would be more than `most` bytes. */
export async function expand(text: string, most: number): Promise<Uint8Array | undefined> {
  const deflated = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  const reader = inSlices(deflated).pipeThrough(new DecompressionStream('deflate-raw')).getReader();
  const bytes = new Uint8Array(most);
  let length = 0;
  for (let next = await reader.read(); !next.done; next = await reader.read()) {
    if (length + next.value.length > most) {
      await reader.cancel();
      return undefined;
    }
    bytes.set(next.value, length);
    length += next.value.length;
  }
  return bytes.slice(0, length);
}

function inSlices(bytes: Uint8Array<ArrayBuffer>): ReadableStream<Uint8Array<ArrayBuffer>> {
  let at = 0;
  return new ReadableStream({
    pull(stream) {
      stream.enqueue(bytes.subarray(at, at + SLICE));
      at += SLICE;
      if (at >= bytes.length) stream.close();
    },
  });
}
