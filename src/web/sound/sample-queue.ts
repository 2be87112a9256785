/** Seconds of sound held back, so that the page's uneven turns do not leave gaps. */
const LATENCY = 0.06;
/** Beyond this the sound lags the picture, and the oldest is dropped. */
const MOST_HELD = 0.25;
/** In a gap the level sinks to zero instead of jumping there, which would click. */
const SINK = 0.995;

/** Takes samples in uneven chunks, and gives them out evenly. */
export class SampleQueue {
  private chunks: Float32Array[] = [];
  private taken = 0;
  private held = 0;
  private delay = 0;
  private level = 0;

  constructor(private readonly rate: number) {}

  add(chunk: Float32Array): void {
    if (!chunk.length) return;
    if (!this.held) this.delay = Math.round(LATENCY * this.rate);
    this.chunks.push(chunk);
    this.held += chunk.length;
    while (this.held > MOST_HELD * this.rate && this.chunks.length > 1) {
      this.held -= this.chunks[0].length - this.taken;
      this.nextChunk();
    }
  }

  clear(): void {
    this.chunks = [];
    this.taken = this.held = 0;
  }

  fill(output: Float32Array): void {
    for (let at = 0; at < output.length; at++) {
      if (this.delay) this.delay--;
      if (this.delay || !this.held) {
        this.level *= SINK;
      } else {
        this.level = this.chunks[0][this.taken++];
        this.held--;
        if (this.taken === this.chunks[0].length) this.nextChunk();
      }
      output[at] = this.level;
    }
  }

  private nextChunk(): void {
    this.chunks.shift();
    this.taken = 0;
  }
}
