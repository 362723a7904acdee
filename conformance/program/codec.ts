/** JSON that also carries byte arrays and numbers that are not finite. It runs in Node and in browsers. */

function base64Of(bytes: Uint8Array): string {
  let text = '';
  for (let at = 0; at < bytes.length; at += 4096)
    text += String.fromCharCode.apply(null, bytes.subarray(at, at + 4096) as unknown as number[]);
  return btoa(text);
}

function bytesOfBase64(base64: string): Uint8Array {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return bytes;
}

export function encode(data: unknown): string {
  return JSON.stringify(data, (_, value: unknown) => {
    if (typeof value === 'number') return Number.isFinite(value) ? value : { $number: String(value) };
    return value instanceof Uint8Array ? { $bytes: base64Of(value) } : value;
  });
}

export function decode(text: string): unknown {
  return JSON.parse(text, (_, value: { $bytes?: string; $number?: string } | null) => {
    if (typeof value !== 'object' || value === null) return value;
    if (value.$bytes !== undefined) return bytesOfBase64(value.$bytes);
    return value.$number === undefined ? value : Number(value.$number);
  });
}
