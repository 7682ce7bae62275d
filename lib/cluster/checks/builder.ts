import { createHash } from 'node:crypto';
import type { WorkloadEntry } from '../../inventory';
import { blocked, type Check, failed, ready, type Verdict, waiting } from '../check';
import { type LauncherReport, seen } from '../facts';
import type { Installation } from '../installation';
import { factsOf, type Observation } from '../observation';
import { isReady, nameOf } from '../pods';
import { unseen } from './unseen';

/** A builder reports where the launchers do, under its pod's name. */
interface BuilderReport extends LauncherReport {
  /** The images whose last build in this pod has failed. */
  readonly failedBuilds?: string[];
}

function verdictOn(installation: Installation, entry: WorkloadEntry, report: BuilderReport | undefined): Verdict {
  const content = entry.file && installation.file(entry.file)?.content;
  if (!content) return waiting(`the file of ${entry.name} does not exist`);
  if (!report) return waiting(`${entry.name} is not up, or has no session in ZooKeeper`);
  const sha256 = createHash('sha256').update(content).digest('hex');
  if (report.file !== sha256) return waiting(`the current file has not reached ${entry.name} yet`);
  if (report.problem !== null) {
    const detail = `${entry.name} cannot load the Nodepool file, and starts no build or upload: ${report.problem}`;
    // A builder that is about to restart may get the variable that this file needs.
    return installation.areRestartsDone ? failed(detail) : blocked(detail);
  }
  const [provider, reason] = Object.entries(report.failed)[0] ?? [];
  if (provider) return blocked(`provider ${provider} failed to start in ${entry.name}, and will be retried: ${reason}`);

  // An element or a mirror may be broken for days, while nodes boot from the last good image.
  const { failedBuilds = [] } = report;
  const failures = `; the last build of ${failedBuilds.join(', ')} failed ("Build logs" in docs/builder.md)`;
  return ready(`the current file is loaded${failedBuilds.length > 0 ? failures : ''}`);
}

/** Whether each builder has loaded its current file. Nothing waits for an image, which can take hours. */
export function builderChecks(installation: Installation, observation: Observation | undefined): Check[] {
  // A Workload that a user has given this role, with no file, does not report.
  const builders = installation.workloadsOf('builder').filter(({ file, replicas }) => file && replicas > 0);
  if (builders.length === 0) return [];
  const reports = seen(factsOf(observation)?.nodepool)?.launchers;
  if (!reports) return [{ name: 'builder', ...unseen(installation, observation, 'nodepool') }];

  const verdicts = builders.flatMap((entry) => {
    const pods = installation.pods(entry).filter(isReady);
    const own = pods.length > 0 ? pods.map((pod) => reports[nameOf(pod)]) : [undefined];
    return own.map((report) => verdictOn(installation, entry, report));
  });
  return [{ name: 'builder', ...(verdicts.find(({ state }) => state !== 'ready') ?? verdicts[0]!) }];
}
