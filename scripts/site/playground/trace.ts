/** Gathers what the reference's tracer reports of one draw call. */
import type { FetchEvent, FragmentEvent, Tracer } from '../../../reference/index.js';
import { HEIGHT, WIDTH } from './settings.js';

export const STAGES = ['fetch', 'texgen', 'matrix'] as const;

export class Trace implements Tracer {
  /** The nth of each belongs to the nth vertex. */
  readonly positionReads: FetchEvent[] = [];
  readonly texCoordReads: FetchEvent[] = [];
  /** By vertex, s, t, r and q after each stage. */
  readonly coords: Partial<Record<(typeof STAGES)[number], number[]>>[] = [];

  private corners: number[] = [];
  private readonly fragments = Array<FragmentEvent | undefined>(WIDTH * HEIGHT);
  private readonly primitives = Array<number[]>(WIDTH * HEIGHT);

  fetch(event: FetchEvent): void {
    (event.array === 'vertex' ? this.positionReads : this.texCoordReads).push(event);
  }

  texCoord(stage: (typeof STAGES)[number], _unit: number, vertex: number, strq: number[]): void {
    (this.coords[vertex] ??= {})[stage] = strq;
  }

  primitive(vertices: number[]): void {
    this.corners = [...vertices];
  }

  fragment(event: FragmentEvent): void {
    this.fragments[event.y * WIDTH + event.x] = event;
    this.primitives[event.y * WIDTH + event.x] = this.corners;
  }

  /** The last fragment at a pixel, and the vertices of its primitive. */
  at([x, y]: number[]): (FragmentEvent & { vertices: number[] }) | undefined {
    const fragment = this.fragments[y * WIDTH + x];
    return fragment && { ...fragment, vertices: this.primitives[y * WIDTH + x] };
  }

  elementOf(vertex: number): number {
    return (this.texCoordReads[vertex] ?? this.positionReads[vertex]).element;
  }
}
