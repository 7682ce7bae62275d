import { describeContents, takeSnapshot } from '../backup/take';
import { requireRepository, runBackupJob } from './backup-job';
import type { WaitOptions } from './cluster-options';
import { requireInstallation, withInstallation } from './connect';
import { refuseExisting, withScratchFiles } from './new-file';
import { readPassphrase } from './passphrase';
import { writeSnapshotFile } from './snapshot-file';

export interface BackupOptions extends WaitOptions {
  readonly passphraseFile?: string;
  readonly accept?: boolean;
}

export function backUpToRepository(options: BackupOptions): Promise<void> {
  return withInstallation(options, async (installation) => {
    requireInstallation(installation);
    requireRepository(installation);
    const request = options.accept ? ['backup', 'accept'] : ['backup'];
    console.log((await runBackupJob(installation, request, options.timeout)).join('\n'));
  });
}

export async function backUpToFile(file: string, options: BackupOptions): Promise<void> {
  refuseExisting(file);
  const passphrase = await readPassphrase(options.passphraseFile, true);
  await withScratchFiles(async (scratch) => {
    const snapshot = await withInstallation(options, (installation) => {
      requireInstallation(installation);
      return takeSnapshot(installation, scratch('zuul.dump'));
    });
    await writeSnapshotFile(file, snapshot, passphrase);
    console.log(`${file} has ${describeContents(snapshot.contents)}.`);
  });
}
