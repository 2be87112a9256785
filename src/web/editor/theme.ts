import { EditorView } from '@codemirror/view';

const PANEL = { background: 'var(--surface)', color: 'var(--ink)' };
const SELECTION = { background: 'var(--selection)' };

/** The editor lives in a shadow root, which the page's style sheet does not reach; its colours still do. */
export const theme = EditorView.theme({
  '&': { ...PANEL, height: '100%', fontSize: 'var(--code-size)' },
  '&.cm-focused': { outline: 'none' },
  '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.6', fontVariantLigatures: 'none' },
  '.cm-content': { padding: '8px 0', caretColor: 'var(--ink)' },
  // A wrapped row is indented, so that the line numbers stand out.
  '.cm-line': { padding: '0 4px 0 3ch', textIndent: '-3ch' },
  '.crunched': { lineBreak: 'anywhere' },
  '.cm-content ::selection': SELECTION,
  '.cm-placeholder': { color: 'var(--muted)', textIndent: '0' },
  '.cm-gutters': { ...PANEL, color: 'var(--muted)', border: 'none' },
  '.stops': { width: '24px', cursor: 'pointer' },
  '.stop': { display: 'block', width: '10px', height: '10px', margin: '0.45em 0 0 8px', borderRadius: '50%' },
  '.cm-gutterElement:hover .stop': { boxShadow: 'inset 0 0 0 2px var(--bad)' },
  '.stop.set': { background: 'var(--bad)' },
  '.lengths': { textAlign: 'right', minWidth: '34px' },
  '.length': { fontSize: '11px', padding: '0 10px 0 4px' },
  '.length.over': { color: 'var(--bad)', fontWeight: 'bold' },
  '.current-statement': { background: 'var(--marker)', borderRadius: '2px' },
  '.is-line-number': { color: 'var(--muted)', fontWeight: 'bold' },
  '.is-keyword': { color: 'var(--accent-ink)', fontWeight: 'bold' },
  '.is-function': { color: 'var(--accent-ink)' },
  '.is-number': { color: 'var(--code-number)' },
  '.is-string': { color: 'var(--good)' },
  '.is-escape': { color: 'var(--code-escape)' },
  '.is-comment': { color: 'var(--muted)', fontStyle: 'italic' },
  // The standard underlines are data: images, which a strict policy forbids.
  '.cm-lintRange.cm-lintRange': { backgroundImage: 'none', padding: '0', textUnderlineOffset: '3px' },
  '.cm-lintRange-error': { textDecoration: 'underline wavy var(--bad)' },
  '.cm-lintRange-warning': { textDecoration: 'underline wavy var(--doubt)' },
  '.cm-lintRange-info': { textDecoration: 'underline dotted var(--muted)' },
  '.cm-tooltip': {
    ...PANEL,
    border: '1px solid var(--line)',
    borderRadius: '6px',
    boxShadow: 'var(--shadow)',
    font: '13px/1.45 var(--sans)',
    maxWidth: 'min(26rem, 90vw)',
    overflow: 'hidden',
  },
  '.help': { padding: '6px 10px' },
  '.help b': { display: 'block', fontFamily: 'var(--mono)' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul': { fontFamily: 'var(--mono)', maxWidth: '100%' },
  '.cm-tooltip.cm-tooltip-autocomplete > ul > li': { padding: '3px 10px' },
  '.cm-tooltip-autocomplete ul li[aria-selected]': { ...SELECTION, color: 'var(--ink)' },
  '.cm-completionDetail': { font: '12px var(--sans)', color: 'var(--muted)', marginLeft: '1em' },
  '.cm-panels': { ...PANEL, font: '13px var(--sans)' },
  '.cm-panels.cm-panels-bottom': { borderTop: '1px solid var(--line)' },
  '.cm-button, .cm-textfield': { ...PANEL, border: '1px solid var(--edge)', borderRadius: '4px', fontSize: '12px' },
  '.cm-panel button[name=close]': { color: 'var(--ink)' },
  '.cm-searchMatch': { background: 'var(--marker)' },
});
