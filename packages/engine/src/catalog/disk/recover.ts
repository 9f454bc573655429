import { FolderWrite } from './folder-write.js';
import { Warehouse } from './warehouse.js';

/** Clears away now what a killed process left, in warehouses and in outside folders, as the next write would. */
export function recover(warehouses: Iterable<string>, folders: Iterable<string>): void {
  for (const warehouse of warehouses) new Warehouse(warehouse, { durable: true, notice() {} }).recover();
  for (const folder of folders) new FolderWrite(folder).recover();
}
