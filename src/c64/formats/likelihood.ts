import { TOKEN } from '../basic/keywords.js';
import { parseLine } from '../basic/parse-line.js';
import type { Statement } from '../basic/syntax.js';
import { isExact } from './exact.js';
import { isProse } from './prose.js';
import { readLine } from './read-line.js';
import { splitRows } from './rows.js';
import { styleOf } from './style.js';

const SAMPLE_SIZE = 150;
const LONGEST_SAMPLE = 400;

/** Sinclair BASIC that a C64 can parse, by taking a keyword for a variable or an array. */
const SINCLAIR_WORD =
  /^(?:INKEY\$|SCREEN\$|ATTR|(?:AT|INK|PAPER|BRIGHT|FLASH|INVERSE|OVER|TAB|CODE|LINE|BIN|IN|LN)\d+)$/;
/** The same where only the spaces show it. */
const SINCLAIR_TEXT = /\b(?:AT|INK|PAPER|BRIGHT|FLASH|INVERSE|OVER|TAB|CODE|LINE) +(?!AND|OR|THEN|TO|STEP|GOTO)[\w(]/i;
/** Both dialects have LET and GO TO, but few C64 programs use them, so they decide what would be a tie. */
const TIE_BREAK = 0.001;

function innermost(statement: Statement): Statement {
  return statement.kind === 'if' ? innermost(statement.then) : statement;
}

export function likelihood(text: string): number {
  if (isExact(text)) return 1;
  const numbered = splitRows(text).filter(({ kind, bodyStart, to }) => kind === 'numbered' && bodyStart < to);
  const stride = Math.ceil(numbered.length / SAMPLE_SIZE);
  const rows = numbered
    .filter((_, n) => n % stride === 0)
    .map((row) => ({ ...row, to: Math.min(row.to, row.from + LONGEST_SAMPLE) }));
  const style = styleOf(text, rows);
  let score = 0;
  let count = 0;
  for (const row of rows) {
    const { line, remarks } = readLine(text, row, [], style);
    const { statements, faults, variables } = parseLine(line.body);
    const written = text.slice(row.bodyStart, row.to);
    // A backslash starts zmakebas's escapes; to petcat it is a pound sign, which is seldom followed so.
    const foreign =
      /\\(?:[a-u]\\|[.:' ]{2}\\|\{\d)/i.test(written) || remarks.some(({ code }) => code === 'unknown-escape');
    const wordy = isProse(written) && !/["=]/.test(written);
    statements.forEach((statement, n) => {
      const to = statements[n + 1]?.from ?? Infinity;
      const within = ({ from }: { from: number }): boolean => from >= statement.from && from < to;
      const action = innermost(statement);
      if (statement.kind === 'empty' && statements.length > 1) return;
      count++;
      if (wordy || faults.some(within)) return;
      if (variables.some((variable) => within(variable) && SINCLAIR_WORD.test(variable.spelling))) return;
      const source = text.slice(line.spans[statement.from]?.from ?? row.to, line.spans[to]?.from ?? row.to);
      if ((action.kind === 'print' || action.kind === 'input') && SINCLAIR_TEXT.test(source.replace(/"[^"]*"?/g, '"')))
        return;
      const unusual = foreign || (action.kind === 'let' && action.keyword) || line.body[action.from] === TOKEN.GO;
      score += unusual ? 1 - TIE_BREAK : 1;
    });
  }
  return count ? score / count : 0;
}
