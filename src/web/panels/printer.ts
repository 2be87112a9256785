import type { Session } from '../session.js';
import { hint } from '../ui/controls.js';
import { button, el } from '../ui/dom.js';
import { download } from '../ui/transfer.js';
import { live, type Panel } from './panel.js';

const USAGE = { c64: 'OPEN 4,4 and PRINT#4', ts2068: 'LPRINT, LLIST or COPY' };
const MOST_SHOWN = 50_000;

export function printerPanel({ bench }: Session): Panel {
  const printout = (): string => bench.machine.peripherals.printout();
  const { element, show } = live(({ text, usage }: { text: string; usage: string }) =>
    text
      ? [
          el(
            'div',
            'row',
            button('Download the printout', () => download('printout', 'txt', printout())),
          ),
          text.length === MOST_SHOWN && hint('Only the end is shown here.'),
          el('pre', 'printout', text),
        ]
      : [hint(`What a program prints with ${usage} appears here.`)],
  );
  return {
    name: 'Printer',
    element,
    refresh: () => show({ text: printout().slice(-MOST_SHOWN), usage: USAGE[bench.machine.name] }),
  };
}
