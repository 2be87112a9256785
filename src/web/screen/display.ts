// Despite its name, this replaces pixi.js's uses of eval.
import 'pixi.js/unsafe-eval';
import { autoDetectRenderer, CanvasSource, type Renderer, Sprite, Texture, Ticker } from 'pixi.js';
import type { Frame } from '../../core/screen.js';
import type { Size } from './fit.js';
import { Painter } from './paint.js';

/** Draws frames with pixi.js, through WebGL or without it. The canvas has the machine's own pixels; CSS enlarges it. */
export class Display {
  private readonly painter = new Painter();
  private readonly sprite = new Sprite();

  private constructor(private readonly renderer: Renderer) {
    renderer.canvas.addEventListener('webglcontextrestored', () => this.show());
  }

  static async create(): Promise<Display> {
    const renderer = await autoDetectRenderer({
      preference: ['webgl', 'canvas'],
      skipExtensionImports: true,
      antialias: false,
      // A frame that has not changed is not drawn again.
      preserveDrawingBuffer: true,
    });
    // Its housekeeping would ask for every frame, even at an idle prompt, and one texture needs none.
    Ticker.system.stop();
    return new Display(renderer);
  }

  get canvas(): HTMLCanvasElement {
    return this.renderer.canvas;
  }

  /** Returns whether the picture changed. */
  draw(frame: Frame, size: Size): boolean {
    if (!this.painter.paint(frame, size)) return false;
    const { width, height } = size;
    const old = this.sprite.texture;
    if (old.width !== width || old.height !== height) {
      // A BufferImageSource would spare the canvas, but without WebGL it never shows a second frame.
      const source = new CanvasSource({ resource: this.painter.canvas, scaleMode: 'nearest' });
      this.sprite.texture = new Texture({ source });
      if (old !== Texture.EMPTY) old.source.unload();
      this.renderer.resize(width, height);
    }
    this.show();
    return true;
  }

  private show(): void {
    this.sprite.texture.source.update();
    this.renderer.render(this.sprite);
  }
}
