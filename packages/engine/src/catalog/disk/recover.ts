import { FolderWrite } from './folder-write.js';
import { Warehouse } from './warehouse.js';

/** Clears away now what a killed process left, in a warehouse and in outside folders, as the next write would. */
export function recover(warehouse: string, folders: Iterable<string>): void {
  new Warehouse(warehouse, { durable: true, notice() {} }).recover();
  for (const folder of folders) new FolderWrite(folder).recover();
}
