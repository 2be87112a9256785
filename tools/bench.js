// npm run bench [-- PATH-OF-CBMBASIC]   speed at warp, as multiples of the original
// npm run bench -- --costs              start-up, the cost of the original pace, memory and scaling
// npm run bench -- --page               how soon the page answers the break key at warp
import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { printCosts } from './bench/costs.js';
import { printSpeeds } from './bench/speeds.js';

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { costs: { type: 'boolean' }, page: { type: 'boolean' }, cbmbasic: { type: 'string' } },
});

console.log(`Node ${process.versions.node} on ${cpus()[0].model}\n`);
if (values.costs) printCosts();
else if (values.page) await (await import('./bench/break-key.js')).printBreakDelays();
else printSpeeds(values.cbmbasic ?? positionals[0]);
