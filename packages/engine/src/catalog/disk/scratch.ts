import { rmSync } from 'node:fs';
import { EMPTY_CONTENTS } from '../contents.js';
import type { Edit, Snapshot, Store } from '../store.js';
import { makeTemporaryFolder } from './temporary.js';
import { Warehouse } from './warehouse.js';

/** A warehouse in the system's temporary folder, made on first write and removed with the session. */
export class Scratch implements Store {
  private warehouse: Warehouse | undefined;

  get folder(): string {
    return this.warehouse?.folder ?? '';
  }

  snapshot(): Snapshot {
    return this.warehouse?.snapshot() ?? { contents: EMPTY_CONTENTS, release() {} };
  }

  edit(): Promise<Edit> {
    this.warehouse ??= new Warehouse(makeTemporaryFolder(), { durable: false, notice() {} });
    return this.warehouse.edit();
  }

  close(): void {
    if (!this.warehouse) return;
    this.warehouse.close();
    rmSync(this.warehouse.folder, { recursive: true, force: true });
    this.warehouse = undefined;
  }
}
