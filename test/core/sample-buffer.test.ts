import { expect, it } from 'vitest';
import { SampleBuffer } from '../../src/core/sample-buffer.js';

it('starts from silence, passes a step, and lets a steady level die away', () => {
  const buffer = new SampleBuffer(10_000);
  buffer.push(0.25);
  for (let n = 0; n < 10_000; n++) buffer.push(0.75);
  const samples = buffer.take();
  expect([samples.length, samples[0], samples[1], samples.at(-1)]).toEqual([10_001, 0, 0.5, 0]);
  expect(buffer.take()).toHaveLength(0);
});

it('keeps samples from -1 to 1', () => {
  const buffer = new SampleBuffer(10_000);
  for (const level of [0, 3, -3]) buffer.push(level);
  expect([...buffer.take()]).toEqual([0, 1, -1]);
});
