import type { Machine, MachineName } from '../../core/machine.js';
import type { Medium } from '../../core/program.js';
import { discard, type ShelfItem, shelfItems, shelve } from '../storage/shelf.js';
import { newId, storageTrouble } from '../storage/stored.js';
import { notify } from '../ui/notices.js';
import { Signal, throttled } from '../ui/signal.js';
import { causeOf } from '../ui/words.js';
import type { Runner } from './runner.js';

const STORE_EVERY = 250;

/** A drive or tape deck, and what is in it. */
interface Slot {
  item: ShelfItem;
  /** The machine's count of writes when the item was put in or last stored. */
  writes: number;
}

/**
 * Keeps whatever the machines write to disk and tape. Each machine has the visitor's own disk and tape in it, unless
 * a program brought its own, which is stored as a separate one once it is written to.
 */
export class Drives {
  readonly changed = new Signal();
  private items: ShelfItem[] = [];
  private readonly slots = new Map<string, Slot>();
  private storing = Promise.resolve();

  constructor(private readonly runner: Runner) {
    runner.ran.on(throttled(STORE_EVERY, () => this.store()));
    addEventListener('pagehide', () => this.store());
  }

  /** Reads what is stored. Blocked storage is reported when there is something to lose. */
  async load(): Promise<void> {
    const stored = await shelfItems().catch(() => []);
    this.items.push(...stored.filter(({ id }) => !this.items.some((item) => item.id === id)));
    this.changed.emit();
  }

  inserted(kind: Medium): ShelfItem | undefined {
    return this.slots.get(`${this.runner.machine.name}-${kind}`)?.item;
  }

  /** The running machine's disks and tapes that are not in it. */
  spare(): ShelfItem[] {
    const { name } = this.runner.machine;
    return this.items.filter(({ id, machine, kind }) => machine === name && id !== this.inserted(kind)?.id);
  }

  insertOwn(): void {
    const { name, peripherals } = this.runner.machine;
    for (const kind of peripherals.media) {
      const own = this.own(name, kind);
      if (this.inserted(kind)?.id !== own.id) this.insert(own);
    }
  }

  /** Puts in an image that is not stored, or a blank medium. */
  insertNew(kind: Medium, name: string, image?: Uint8Array): ShelfItem {
    const item = { id: newId(), machine: this.runner.machine.name, kind, name, saved: 0, image };
    this.insert(item);
    return item;
  }

  /** An unusable image gets a notice, and the drive keeps what it had. */
  insert(item: ShelfItem): void {
    const { peripherals } = this.runner.machine;
    this.store();
    try {
      peripherals.insert(item.kind, item.image);
    } catch (error) {
      return notify({ topic: 'media', text: `${item.name} cannot be used: ${causeOf(error)}.`, problem: true });
    }
    this.slots.set(`${item.machine}-${item.kind}`, { item, writes: peripherals.writes(item.kind) });
    this.changed.emit();
  }

  /** Takes the running machine's counts of writes as they now stand, after a load has put a medium in again. */
  markStored(): void {
    const { name, peripherals } = this.runner.machine;
    for (const slot of this.slots.values()) {
      if (slot.item.machine === name) slot.writes = peripherals.writes(slot.item.kind);
    }
  }

  async discard({ id }: ShelfItem): Promise<void> {
    this.items = this.items.filter((item) => item.id !== id);
    this.changed.emit();
    await discard(id).catch(() => undefined);
  }

  /** Stores what the running machine has written since the last time. */
  store(): void {
    const { machine } = this.runner;
    for (const kind of machine.peripherals.media) {
      const slot = this.slots.get(`${machine.name}-${kind}`);
      if (slot && slot.writes !== machine.peripherals.writes(kind)) this.storeSlot(machine, slot);
    }
  }

  private own(machine: MachineName, kind: Medium): ShelfItem {
    const id = `${machine}-${kind}`;
    return this.items.find((item) => item.id === id) ?? { id, machine, kind, name: `My ${kind}`, saved: 0 };
  }

  private storeSlot({ peripherals }: Machine, slot: Slot): void {
    const { item } = slot;
    const image = peripherals.image(item.kind);
    slot.writes = peripherals.writes(item.kind);
    // Until the tab closes it is safe here, whatever becomes of the storing.
    item.image = image;
    this.items = [item, ...this.items.filter(({ id }) => id !== item.id)];
    this.storing = this.storing.then(async () => {
      try {
        const { id } = item;
        const { id: storedId, name, saved } = await shelve(item, image);
        Object.assign(item, { id: storedId, name, saved });
        if (item.id === id) return this.changed.emit();
        notify({ topic: 'media', text: `Another tab wrote to this ${item.kind}. This one is kept as “${item.name}”.` });
        await this.load();
      } catch (error) {
        const advice = 'Download it from the Workbench, under Disk and tape, before you leave.';
        notify({
          topic: 'media',
          text: `The ${item.kind} is not kept: ${storageTrouble(error)}. ${advice}`,
          problem: true,
        });
      }
    });
  }
}
