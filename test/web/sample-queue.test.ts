import { expect, test } from 'vitest';
import { SampleQueue } from '../../src/web/sound/sample-queue.js';

const RATE = 1000;

function take(queue: SampleQueue, count: number) {
  const output = new Float32Array(count);
  queue.fill(output);
  return [...output];
}

test('uneven chunks come out unbroken, after a short delay', () => {
  const queue = new SampleQueue(RATE);
  const heard: number[] = [];
  let next = 1;
  for (const size of [10, 45, 3, 40, 2, 20]) {
    queue.add(Float32Array.from({ length: size }, () => next++));
    heard.push(...take(queue, 20));
  }
  const sound = heard.slice(heard.indexOf(1));
  expect(sound.length).toBeGreaterThan(50);
  expect(sound).toEqual(sound.map((_, n) => n + 1));
});

test('a backlog is dropped, so that the sound keeps up with the picture', () => {
  const queue = new SampleQueue(RATE);
  for (let chunk = 1; chunk <= 10; chunk++) queue.add(new Float32Array(100).fill(chunk));
  expect(take(queue, 300).find(Boolean)).toBe(9);
});

test('once cleared, it fades without a jump', () => {
  const queue = new SampleQueue(RATE);
  queue.add(new Float32Array(200).fill(1));
  take(queue, 100);
  queue.clear();
  const rest = take(queue, 2000);
  expect(rest[0]).toBeGreaterThan(0.99);
  expect(rest.at(-1)).toBeLessThan(0.001);
});
