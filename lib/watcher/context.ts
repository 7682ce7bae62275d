import { type Client, TYPES } from '../cluster/client';
import { messageOf } from '../cluster/errors';
import { Installation } from '../cluster/installation';
import { type Observation, observationVersion } from '../cluster/observation';
import { type State, writeState } from '../cluster/state';
import { CONFIG_MAPS, MANAGER, NAMES } from '../names';
import { log } from './log';
import type { Metrics } from './metrics';

/**
 * Brings one aspect of the installation to what it should be. It runs after every change,
 * and may return a number of milliseconds after which it wants to run even without one.
 */
export type Duty = () => Promise<number | void>;

/** What the duties work with during one term as leader. */
export class Context {
  readonly installation: Installation;
  /** The last look, however much has happened since, and the `version` when it began. */
  lastLook?: { readonly version: string; readonly observation: Observation };
  /** How often a duty has changed something that only a look can see. */
  private acts = 0;

  constructor(
    readonly client: Client,
    readonly metrics: Metrics,
  ) {
    this.installation = new Installation(client);
  }

  /** Stores one value of the state. */
  async save<Key extends keyof State>(key: Key, value: State[Key]): Promise<void> {
    if (JSON.stringify(this.installation.state[key]) === JSON.stringify(value)) return;
    this.installation.put(TYPES.ConfigMap, await writeState(this.client, CONFIG_MAPS.state, { [key]: value }));
  }

  /** Changes with whatever makes a look out of date. */
  get version(): string {
    return `${this.acts} ${observationVersion(this.installation)}`;
  }

  /** Undefined while a look is due. No duty acts on one that is out of date. */
  get observation(): Observation | undefined {
    return this.lastLook?.version === this.version ? this.lastLook.observation : undefined;
  }

  /** To be called after changing something in Zuul that Kubernetes does not show. */
  lookAgain(): void {
    this.acts++;
    this.installation.notify();
  }

  /** Tells people, through the log and an Event. */
  report(type: 'Normal' | 'Warning', reason: string, message: string): void {
    log(type === 'Normal' ? 'info' : 'warning', message, { reason });
    const now = new Date().toISOString();
    const uid = this.installation.get(TYPES.Deployment, NAMES.watcher)?.metadata?.uid;
    const involvedObject = { ...TYPES.Deployment, namespace: this.client.namespace, name: NAMES.watcher, uid };
    const event = {
      metadata: { generateName: `${NAMES.watcher}.` },
      involvedObject,
      type,
      reason,
      message: message.slice(0, 1000),
      source: { component: MANAGER },
      firstTimestamp: now,
      lastTimestamp: now,
      count: 1,
    };
    this.client
      .create(TYPES.Event, event)
      .catch((error: unknown) => log('warning', `cannot record an Event: ${messageOf(error)}`));
  }
}
