/** Unpacks the evidence of one case from the page. */
import { decode } from '../../../program/codec.js';
import { EXHIBITS_PER_PACK, type Exhibit } from '../data.js';

const parsed = new Promise((resolve) => addEventListener('DOMContentLoaded', resolve));
let latest: { pack: number; exhibits: Promise<Exhibit[]> } | undefined;

async function unpack(pack: number): Promise<Exhibit[]> {
  await parsed;
  const base64 = document.getElementById(`pack-${pack}`)!.textContent;
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate'));
  return decode(await new Response(stream).text()) as Exhibit[];
}

export async function loadExhibit(index: number): Promise<Exhibit> {
  const pack = Math.floor(index / EXHIBITS_PER_PACK);
  if (latest?.pack !== pack) latest = { pack, exhibits: unpack(pack) };
  return (await latest.exhibits)[index % EXHIBITS_PER_PACK];
}
