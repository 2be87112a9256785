import { SampleQueue } from './sample-queue.js';

// The audio thread's globals, which TypeScript's DOM library leaves out.
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
}
declare function registerProcessor(name: string, processor: typeof AudioWorkletProcessor): void;

/** Plays the chunks that it is sent; null silences it. */
class Speaker extends AudioWorkletProcessor {
  private readonly queue = new SampleQueue(sampleRate);

  constructor() {
    super();
    this.port.onmessage = ({ data }: MessageEvent<Float32Array | null>) =>
      data ? this.queue.add(data) : this.queue.clear();
  }

  process(_inputs: Float32Array[][], [[output]]: Float32Array[][]): boolean {
    this.queue.fill(output);
    return true;
  }
}

registerProcessor('speaker', Speaker);
