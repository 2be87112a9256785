import { decode } from 'fast-png';
import type { Visitor } from './visitor.js';

function nameOf([red, green, blue]: number[]) {
  const [least, most] = [Math.min(red, green, blue), Math.max(red, green, blue)];
  if (most - least < 30) return most > 170 ? 'white' : most < 50 ? 'black' : 'grey';
  return most === red ? 'red' : most === green ? 'green' : 'blue';
}

/** The colours that the browser really shows for the machine's picture, from a screenshot. */
export async function coloursOf({ page }: Visitor) {
  const clip = (await page.locator('.picture').boundingBox())!;
  const { width, height, data, channels } = decode(await page.screenshot({ clip }));
  const at = (x: number, y: number) => {
    const start = (Math.floor(y) * width + Math.floor(x)) * channels;
    return [...data.subarray(start, start + 3)];
  };
  const distinct = new Map<string, string>();
  for (let y = height * 0.05; y < height * 0.95; y += 2) {
    for (let x = width * 0.05; x < width * 0.95; x += 2) distinct.set(String(at(x, y)), nameOf(at(x, y)));
  }
  return {
    border: nameOf(at(width / 2, height * 0.04)),
    paper: nameOf(at(width * 0.8, height * 0.8)),
    /** A name for each distinct colour, so any blur between pixels shows here. */
    all: [...distinct.values()].sort(),
  };
}
