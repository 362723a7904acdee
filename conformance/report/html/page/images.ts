/** The expected, actual and difference images. They share a zoom, a scroll position and a cursor. */
import { plural } from '../../text.js';
import type { FrameCheck } from '../data.js';
import { ARROWS } from './arrows.js';
import { compare, type Color, type Comparison } from './comparison.js';
import { h } from './dom.js';

const MOST_ZOOM = 8;
const MOST_COLORS = 12;
const WRONG = [255, 45, 85];
const MASKED = [70, 110, 180];

function clamp(value: number, low: number, high: number): number {
  return Math.min(Math.max(value, low), high);
}

function canvasOf({ width, height }: Comparison, rgbAt: (pixel: number) => ArrayLike<number>): HTMLElement {
  const image = new ImageData(width, height);
  image.data.fill(255);
  // GL counts rows from the bottom.
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) image.data.set(rgbAt(y * width + x), 4 * ((height - 1 - y) * width + x));
  }
  const canvas = h<HTMLCanvasElement>('canvas', { width, height });
  canvas.getContext('2d')!.putImageData(image, 0, 0);
  return canvas;
}

function swatch({ rgb, meaning }: Color): HTMLElement {
  const sample = h('i.key');
  sample.style.background = `rgb(${rgb.join(' ')})`;
  return h('span.swatch', {}, sample, h('code', {}, rgb.join(' ')), meaning && ` ${meaning}`);
}

function describePixel(comparison: Comparison, x: number, y: number): HTMLElement[] {
  const pixel = y * comparison.width + x;
  const colors = comparison.acceptableAt(pixel);
  const isWrong = comparison.wrong.has(pixel);
  const acceptable = colors
    ? [
        ...colors.slice(0, MOST_COLORS).map(swatch),
        colors.length > MOST_COLORS && `and ${colors.length - MOST_COLORS} more `,
        h('span.note', {}, comparison.tolerance),
      ]
    : ['any colour, since implementations may differ here'];
  return [
    h('dt', {}, `Pixel (${x}, ${y})`),
    h(
      'dd.actual',
      {},
      swatch(comparison.actualAt(pixel)),
      h(`span.badge.${isWrong ? 'fail' : 'pass'}`, {}, isWrong ? 'wrong' : 'legal'),
    ),
    h('dt', {}, 'Acceptable'),
    h('dd.acceptable', {}, ...acceptable),
  ];
}

export function images(check: FrameCheck, frame: Uint8Array): HTMLElement {
  const comparison = compare(check, frame);
  const { width, height, expected, wrong } = comparison;
  const element = h('div.images');
  const readout = h('dl.readout', { ariaLive: 'polite' });
  const level = h('output');
  const start = [...wrong][wrong.size >> 1] ?? 0;
  let [x, y, zoom] = [start % width, Math.floor(start / width), 1];

  const point = (toX: number, toY: number): void => {
    [x, y] = [clamp(toX, 0, width - 1), clamp(toY, 0, height - 1)];
    for (const [name, value] of Object.entries({ x, y, width, height, zoom }))
      element.style.setProperty(`--${name}`, String(value));
    level.textContent = `${zoom}×`;
    readout.replaceChildren(...describePixel(comparison, x, y));
  };
  const centre = (): void => {
    for (const pane of panes) {
      pane.scrollLeft = (pane.scrollWidth * (x + 0.5)) / width - pane.clientWidth / 2;
      pane.scrollTop = pane.scrollHeight * (1 - (y + 0.5) / height) - pane.clientHeight / 2;
    }
  };
  const zoomButton = (name: string, sign: string, factor: number): HTMLElement => {
    const onclick = (): void => {
      zoom = clamp(zoom * factor, 1, MOST_ZOOM);
      point(x, y);
      centre();
    };
    return h(`button.plain.zoom-${name}`, { onclick, ariaLabel: `Zoom ${name}` }, sign);
  };

  const paneOf = (label: string, canvas: HTMLElement): HTMLElement => {
    const follow = ({ clientX, clientY }: PointerEvent): void => {
      const box = canvas.getBoundingClientRect();
      point(
        Math.floor((width * (clientX - box.left)) / box.width),
        Math.floor((height * (box.bottom - clientY)) / box.height),
      );
    };
    canvas.addEventListener('pointermove', follow);
    canvas.addEventListener('pointerdown', follow);
    const pane = h(
      'div.pane',
      { tabIndex: 0, role: 'application', ariaLabel: `${label} image. The arrow keys move the cursor.` },
      h('div.stage', {}, canvas, h('i.cursor')),
    );
    pane.addEventListener('scroll', () => {
      for (const other of panes) if (other !== pane) other.scrollTo(pane.scrollLeft, pane.scrollTop);
    });
    pane.addEventListener('keydown', (event) => {
      const arrow = ARROWS[event.key];
      if (!arrow || event.altKey) return;
      event.preventDefault();
      const distance = event.shiftKey ? 8 : 1;
      point(x + distance * arrow[0], y - distance * arrow[1]);
      centre();
    });
    return pane;
  };

  const differenceAt = (pixel: number): number[] => {
    if (wrong.has(pixel)) return WRONG;
    const grey = 20 + (frame[4 * pixel] + frame[4 * pixel + 1] + frame[4 * pixel + 2]) / 10;
    return comparison.isMasked(pixel) ? MASKED : [grey, grey, grey];
  };
  const isGolden = check.kind === 'image';
  const figures: [label: string, note: string, rgbAt: (pixel: number) => ArrayLike<number>][] = [
    [
      'Expected',
      isGolden ? 'the golden image' : 'one legal rendering',
      (pixel) => expected.subarray(4 * pixel, 4 * pixel + 3),
    ],
    ['Actual', `${width} × ${height}`, (pixel) => frame.subarray(4 * pixel, 4 * pixel + 3)],
    ['Difference', plural(wrong.size, 'wrong pixel') + (isGolden ? '; blue is masked' : ''), differenceAt],
  ];
  const panes = figures.map(([label, , rgbAt]) => paneOf(label, canvasOf(comparison, rgbAt)));
  element.append(
    ...figures.map(([label, note], n) =>
      h('figure', {}, h('figcaption', {}, label, ' ', h('span.note', {}, note)), panes[n]),
    ),
    h(
      'div.probe',
      {},
      h('div.zoom', {}, zoomButton('out', '−', 0.5), level, zoomButton('in', '+', 2)),
      readout,
    ),
  );
  point(x, y);
  return element;
}
