import type { Frame } from '../../core/screen.js';

/** Copies a frame into a canvas, a pixel for a pixel, unless it is the same as the last. */
export class Painter {
  readonly canvas = document.createElement('canvas');
  private image = new ImageData(1, 1);
  private last = new Uint8Array(0);
  private lastPalette: Frame['palette'] | undefined;

  /** Returns whether the picture changed. */
  paint({ width, height, pixels, palette }: Frame): boolean {
    if (width !== this.image.width || height !== this.image.height) {
      Object.assign(this.canvas, { width, height });
      this.image = new ImageData(width, height);
      this.last = new Uint8Array(pixels.length);
    } else if (palette === this.lastPalette && sameBytes(pixels, this.last)) {
      return false;
    }
    this.last.set(pixels);
    this.lastPalette = palette;
    const rgba = Uint8Array.from(palette.flatMap((rgb) => [rgb >> 16, (rgb >> 8) & 255, rgb & 255, 255]));
    const colours = new Uint32Array(rgba.buffer);
    const target = new Uint32Array(this.image.data.buffer);
    for (let at = 0; at < target.length; at++) target[at] = colours[pixels[at]];
    this.canvas.getContext('2d')?.putImageData(this.image, 0, 0);
    return true;
  }
}

function sameBytes(a: Uint8Array, b: Uint8Array): boolean {
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** The frame at twice its size, with square pixels. */
export function enlarged(frame: Frame): HTMLCanvasElement {
  const painter = new Painter();
  painter.paint(frame);
  const canvas = document.createElement('canvas');
  canvas.width = frame.width * frame.pixelAspect * 2;
  canvas.height = frame.height * 2;
  const context = canvas.getContext('2d');
  if (context) context.imageSmoothingEnabled = false;
  context?.drawImage(painter.canvas, 0, 0, canvas.width, canvas.height);
  return canvas;
}
