// A commit that takes in outside folders stays listed in the catalog until their markers no longer depend on it.
import { randomUUID } from 'node:crypto';
import type { Edit } from '../store.js';
import { lock } from './lock.js';
import { awaitedCommit, type CommitPoint, finishWrite } from './marker.js';

export function recordCommit({ catalogPath, draft }: Edit, folders: readonly string[]): CommitPoint | undefined {
  if (catalogPath === undefined || folders.length === 0) return undefined;
  const id = randomUUID();
  draft.commits.set(id, { id, folders });
  return { catalogPath, id };
}

/** Waits until the files of earlier commits have their names, or gives them those if their writer has died. */
export async function finishCommits({ catalogPath, draft }: Edit, notice: (message: string) => void): Promise<void> {
  if (catalogPath === undefined) return;
  for (const { id, folders } of draft.commits.values()) {
    for (const folder of folders.filter((each) => awaitedCommit(each) === id)) {
      const claim = await lock(folder, notice);
      try {
        finishWrite(folder);
      } finally {
        claim.release();
      }
    }
  }
  draft.commits.clear();
}
