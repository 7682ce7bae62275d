/** What lib/in-pod/look.py reports. Times are in seconds. */

export interface Failure {
  readonly error: string;
  /** Of the database: whether it answered, and turned the login down. */
  readonly refused?: boolean;
}

/** A part of the installation, or why it could not be seen. */
export type Part<T> = (T & { readonly error?: undefined }) | Failure;

export const seen = <T>(part: Part<T> | undefined): T | undefined =>
  part && part.error === undefined ? (part as T) : undefined;

export interface Marker {
  readonly id: string;
  /** Moves on with each look of the watcher's. */
  readonly at: number;
  /** Set by a restore, until the watcher has restarted everything. */
  readonly restart?: boolean;
}

export interface Backup {
  readonly digest: string;
  /** When it was last held against ZooKeeper, and the keystore's shape then. */
  readonly at: number;
  readonly shape?: string;
  readonly count: number;
}

/** A scheduler's volume. */
export interface Volume {
  /** The marker's time when this scheduler last saw it. */
  readonly seenAt: number;
  readonly backup: Backup | null;
  /** Whether it has had a backup with keys, even if that is gone or damaged. */
  readonly hadKeys: boolean;
}

export interface TenantFacts {
  /** How the tenants in ZooKeeper relate to the last that were confirmed. See `compare` in tenants.py. */
  readonly stored: 'unconfirmed' | 'withdrawn' | 'same' | 'other';
  /** The SHA-256 of the confirmed file, and the revision of the scheduler that loaded it. */
  readonly file: string | null;
  readonly revision: string | null;
  /** Whether a zuul.conf setting that Zuul builds into each tenant has changed since. */
  readonly settingsChanged: boolean;
  readonly hasLastGood: boolean;
  /** The tenants that some zuul-web is loading. */
  readonly reloading: string[];
  /** By tenant, the config projects of which Zuul has cached no file. */
  readonly neverRead: Record<string, string[]>;
}

export interface ConfigErrors {
  readonly count: number;
  readonly examples: string[];
  /** The config projects that could not be read, each with the reason. */
  readonly unread: Record<string, string>;
}

export type ServedTenant =
  { readonly state: 'behind' | 'protected' } | { readonly state: 'served'; readonly errors: ConfigErrors };

/** The newest build that was seen. */
export interface HistoryMemory {
  readonly id: number;
  readonly at: number;
  readonly notedAt: number;
}

export interface LauncherReport {
  /** The SHA-256 of the file in its mount, and why it could not load that. */
  readonly file: string;
  readonly problem: string | null;
  readonly providers: string[];
  /** The providers that did not start, each with the reason. */
  readonly failed: Record<string, string>;
}

export interface Facts {
  readonly keystore: Part<{ readonly volume: Volume; readonly marker: Marker | null; readonly shape: string }>;
  /** Of the password that the Secret has now. */
  readonly password: Part<{ readonly stored: boolean; readonly opens: boolean }>;
  /** With the URI that the Secret has now. */
  readonly login: Part<object>;
  /** With the URI that the scheduler uses. */
  readonly history: Part<{ readonly hasTables: boolean; readonly isGone: boolean; readonly memory: HistoryMemory }>;
  readonly tenants: Part<TenantFacts>;
  /** By pod. */
  readonly webs: Record<string, Part<{ readonly tenants: Record<string, ServedTenant> }>>;
  /** The reports by pod, and the number of nodes by provider and state. */
  readonly nodepool: Part<{
    readonly launchers: Record<string, LauncherReport>;
    readonly nodes: Record<string, Record<string, number>>;
  }>;
  /** How many processes of each kind have a session in ZooKeeper, and the host names of the executors among them. */
  readonly components: Part<{ readonly counts: Record<string, number>; readonly executors: string[] }>;
}

/** What lib/in-pod/remote_site.py reports. */
export interface RemoteFacts extends Pick<Facts, 'password' | 'nodepool' | 'components'> {
  readonly keyChanges: Part<{ readonly id: string | null }>;
}

export type Launcher = 'nodepool' | 'zuul-launcher';

/** The open node requests for one label. */
export interface LabelRequests {
  readonly label: string;
  readonly launcher: Launcher;
  readonly requests: number;
  /** How many of them a provider has taken on. */
  readonly accepted: number;
  readonly oldestSeconds: number;
}

export interface HeldNode {
  readonly id: string;
  readonly launcher: Launcher;
  readonly labels: string[];
  readonly provider: string | null;
  readonly address: string | null;
  readonly reason: string | null;
  readonly heldSeconds: number;
}

export interface RegisteredExecutor {
  readonly hostname: string;
  readonly state: 'initializing' | 'running' | 'paused' | 'stopped';
  readonly accepting: boolean;
}

export type Listing<T> = Part<{ readonly items: T[] }>;

/** What a look adds when it is asked why jobs wait. See backlog.py. */
export interface BacklogFacts {
  readonly nodeRequests: Listing<LabelRequests>;
  readonly heldNodes: Listing<HeldNode>;
  readonly executors: Listing<RegisteredExecutor>;
}
