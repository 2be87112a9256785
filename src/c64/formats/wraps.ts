/** Finds the rows that go on from the row before, where a printer, a screen or a page has wrapped a line. */
import { CODE_SIGN, isProse, startsBadly } from './prose.js';
import { type Piece, type ReadLine, readLine } from './read-line.js';
import type { Row } from './rows.js';
import type { Style } from './style.js';

const MOST_PIECES = 12;
const LONGEST_WRAPPED_ROW = 256;
/** Each wrong guess costs a parse. A text that causes this many is not a wrapped listing. */
const MOST_WRONG_GUESSES = 5000;
const NARROWEST_WRAP = 20;
const USUAL_WIDTHS = [22, 32, 40, 64, 80];

export class Wraps {
  /** Each numbered row, read as a line by itself. */
  private readonly alone: (ReadLine | undefined)[];
  /** The column at which rows were cut, even within a word; undefined if they were not. */
  private readonly width: number | undefined;
  /** Some cut row goes on at the margin, so an indent is the line's own spaces. */
  private readonly atMargin: boolean;
  private wrongGuesses = 0;

  constructor(
    private readonly text: string,
    private readonly rows: readonly Row[],
    private readonly style: Style,
  ) {
    this.alone = rows.map((row) => (row.kind === 'numbered' ? readLine(text, row, [], style) : undefined));
    this.width = this.findWidth();
    this.atMargin = rows.some(
      (row, n) => n > 0 && row.kind === 'text' && row.from === row.start && this.isFull(rows[n - 1]),
    );
  }

  private findWidth(): number | undefined {
    const { rows, alone } = this;
    const width = rows.reduce((most, row) => (row.kind === 'numbered' ? Math.max(most, row.to - row.start) : most), 0);
    const continued = rows.filter((row, n) => {
      const next = alone[n + 1];
      return row.kind === 'numbered' && (next ? startsBadly(next) : rows[n + 1]?.kind === 'text');
    });
    const full = continued.filter(({ start, to }) => to - start === width).length;
    const convincing = full >= (USUAL_WIDTHS.includes(width) ? 1 : 2) && full * 2 >= continued.length;
    return convincing && width >= NARROWEST_WRAP ? width : undefined;
  }

  private isFull({ start, to }: Row): boolean {
    return to - start === this.width;
  }

  private hangs(row: Row, first: Row): boolean {
    return row.from - row.start >= (row.kind === 'numbered' ? first.numberEnd : first.from + 1) - first.start;
  }

  /** A row that starts with digits may be the rest of a number, if it is no line or is out of place as one. */
  private mayContinue(at: number, first: number): boolean {
    const { rows, alone } = this;
    const row = rows[at];
    if (!row || row.kind === 'blank' || row.end - row.start > LONGEST_WRAPPED_ROW) return false;
    const placed = this.isFull(rows[at - 1]) || this.hangs(row, rows[first]);
    const read = alone[at];
    if (!read)
      return row.kind === 'text' || (placed && /[;#'r]/i.test(this.text[row.from]) && this.width !== undefined);
    const before = alone[first]?.line.number ?? 0;
    const after = alone.slice(at + 1, at + MOST_PIECES).find((other) => other && !startsBadly(other))?.line.number;
    const inSequence =
      read.line.number > before && !(after !== undefined && after > before && after <= read.line.number);
    if (startsBadly(read) && (read.faults[0]?.from ?? 0) === 0) {
      return (
        placed || (!inSequence && /[,=+(]$/.test(this.text[rows[at - 1].to - 1])) || this.text[row.numberEnd] === ','
      );
    }
    return placed && !inSequence;
  }

  private pieces(first: number, count: number, spaced: boolean): Piece[] {
    const { rows, text, width } = this;
    let quoted = false;
    return rows.slice(first + 1, first + 1 + count).map((row, n) => {
      const before = rows[first + n];
      quoted = quoted !== (text.slice(before.from, before.to).split(/["“”]/).length % 2 === 0);
      // Cut rows lose only their trailing spaces; a row broken between words loses one.
      if (width !== undefined && !this.allHang(first, count)) {
        return { from: row.start, to: row.to, gap: Math.max(0, width - (before.to - before.start)) };
      }
      const lost = spaced || (quoted && width === undefined && this.style.notation !== 'compute');
      return { from: row.from, to: row.to, gap: lost ? 1 : 0 };
    });
  }

  /** A hanging indent is as deep as the line's number is long; spaces that a cut left at the start are any length. */
  private allHang(first: number, count: number): boolean {
    const line = this.rows[first];
    const indents = this.rows.slice(first + 1, first + 1 + count).map(({ from, start }) => from - start);
    return indents.every((indent) => indent === line.bodyStart - line.start) && !this.atMargin;
  }

  private isConvincing(first: number, count: number, joined: ReadLine, alone: ReadLine): boolean {
    const rows = this.rows.slice(first + 1, first + 1 + count);
    if (rows.every((_, n) => this.isFull(this.rows[first + n]))) return true;
    const more = rows.map(({ from, to }) => this.text.slice(from, to)).join(' ');
    const quoted = alone.context.endsWith('string');
    const hanging = rows.every((row) => this.hangs(row, this.rows[first]));
    const enclosed = this.rows[first + 1 + count]?.kind === 'numbered';
    if (joined.faults.length) return hanging && enclosed && alone.faults.length > 0 && !isProse(more, quoted);
    if (alone.faults.length) return !isProse(more, quoted) || alone.context === 'remark';
    if (quoted) return joined.context.endsWith('string') ? hanging || enclosed : !isProse(more, true);
    if (alone.context === 'remark') return enclosed && (hanging || this.width !== undefined);
    if (isProse(more) || !/[\w"]/.test(more)) return false;
    return hanging || CODE_SIGN.test(more) || /^[,;+*/\d]/.test(more) || (enclosed && this.width !== undefined);
  }

  /** The line that starts at a numbered row, and how many further rows it takes. */
  lineAt(first: number): { read: ReadLine; more: number } | undefined {
    const alone = this.alone[first];
    if (!alone) return undefined;
    const row = this.rows[first];
    let most = 0;
    const wrappable =
      row.end - row.start <= LONGEST_WRAPPED_ROW &&
      alone.line.body.length > 0 &&
      this.wrongGuesses < MOST_WRONG_GUESSES;
    while (wrappable && most < MOST_PIECES && this.mayContinue(first + most + 1, first)) most++;
    for (let more = most; more > 0; more--) {
      for (const spaced of [false, true]) {
        const read = readLine(this.text, row, this.pieces(first, more, spaced), this.style);
        if (this.isConvincing(first, more, read, alone)) return { read, more };
        this.wrongGuesses++;
        if (!read.faults.length) break;
      }
    }
    return { read: alone, more: 0 };
  }
}
