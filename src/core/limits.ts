import { InputError } from './diagnostic.js';

const MEGABYTE = 1024 * 1024;

export const MAX_LISTING_LENGTH = MEGABYTE;
/** For a zip, this holds for the file and again for all that is in it, unpacked. */
export const MAX_FILE_BYTES = 16 * MEGABYTE;

export function checkFileSize(bytes: number, what = 'the file'): void {
  if (bytes > MAX_FILE_BYTES) throw new InputError(`${what} is over the limit of ${MAX_FILE_BYTES / MEGABYTE} MB`);
}

export function checkListingLength(characters: number): void {
  if (characters > MAX_LISTING_LENGTH) {
    throw new InputError(`the text is over the limit of ${MAX_LISTING_LENGTH / MEGABYTE} MB for a listing`);
  }
}
