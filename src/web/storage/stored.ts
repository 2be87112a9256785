import { InputError } from '../../core/diagnostic.js';

export type Fields = Partial<Record<string, unknown>>;

export function fieldsOf(value: unknown): Fields {
  if (typeof value !== 'object' || value === null) throw new InputError('it is damaged');
  return value;
}

/** The fields of something stored, which must be in the version that this page writes. */
export function versioned(value: unknown, version: number): Fields {
  const fields = fieldsOf(value);
  if (fields.version !== version) throw new InputError('it was saved by another version of typein');
  return fields;
}

export function parseJson(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    throw new InputError('it is damaged');
  }
}

export function optionalText(value: unknown): string | undefined {
  return typeof value === 'string' ? value : undefined;
}

export function optionalCount(value: unknown, most = 65_535): number | undefined {
  return typeof value === 'number' && Number.isInteger(value) && value >= 0 && value <= most ? value : undefined;
}

/** The kind of base 64 that an address can hold. */
export function toBase64(bytes: Uint8Array): string {
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

export function fromBase64(text: string): Uint8Array {
  try {
    return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
  } catch {
    throw new InputError('it is damaged');
  }
}

export function newId(): string {
  return toBase64(crypto.getRandomValues(new Uint8Array(6)));
}

/** Why the browser refused to store something. */
export function storageTrouble(error: unknown): string {
  const full = error instanceof DOMException && error.name === 'QuotaExceededError';
  return `this browser's storage is ${full ? 'full' : 'blocked'}`;
}
