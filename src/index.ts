export { createMachine, openFile } from './machines.js';
