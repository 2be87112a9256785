export const DEFAULT_SEEDS = 65_536;
export const DEFAULT_SAMPLE_SECONDS = 60;

export interface SampleOptions {
  /** Starts as `RUN from` would; by default as `RUN`. */
  from?: number;
  /** Each run stops on reaching this line, before it runs. */
  until: number;
  variable: string;
  /** Runs with the clock held at 0 up to one less than this. */
  seeds?: number;
  /** Emulated seconds after which a run is given up. */
  seconds?: number;
}
