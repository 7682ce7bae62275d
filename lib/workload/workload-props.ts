import type { LiveFile, Scaling } from '../inventory';
import type { Role, Traits } from '../roles';
import type { DeploymentStrategyProps, PodProps, SiteProps, StatefulSetStrategyProps } from '../spec/props';
import type { PodParts } from './pod-parts';
import type { WorkloadService } from './service';

/** A volume for each pod, which `dataMount` mounts. That of a Deployment's pod goes with the pod. */
export interface Claim {
  /** Such as `10Gi`. */
  readonly size: string;
  /**
   * Its storage class.
   * @default - the cluster's default class
   */
  readonly className?: string;
  /** Whether it holds data that cannot be made again. Argo CD and Flux then never delete the workload. */
  readonly keep: boolean;
}

/** The options that a component's user has, as on every built-in component. */
export interface WorkloadOptions extends PodProps {
  /**
   * How the pods are replaced.
   * @default - one at a time
   */
  readonly updateStrategy?: StatefulSetStrategyProps | DeploymentStrategyProps;
}

export interface WorkloadProps extends PodParts {
  /** What it is for, such as `builder`. A built-in role, such as `executor`, brings its traits along. */
  readonly role: Role;
  /**
   * What it is like.
   * @default - those of a built-in role, or else none
   */
  readonly traits?: Traits;
  /**
   * The object's name. The pods' selector holds it, so it cannot change in a live cluster.
   * @default - the role, or the usual name of a built-in one
   */
  readonly name?: string;
  /**
   * The object's kind.
   * @default - `StatefulSet` with a `claim`, and `Deployment` without
   */
  readonly kind?: 'StatefulSet' | 'Deployment';
  /**
   * How many pods. With more than one, it has a disruption budget.
   * @default 1
   */
  readonly replicas?: number;
  /**
   * Who sets the number of pods. With `auto` or `external` the object has none, and `replicas` is the fewest.
   * @default - the output
   */
  readonly scaling?: Scaling;
  /**
   * Why no patch may set another number of replicas, except 0. Synth refuses such a patch with this text.
   * @default - any number is fine
   */
  readonly fixedReplicas?: string;
  /**
   * Argo CD's sync wave.
   * @default - 0, with the rest of Zuul
   */
  readonly wave?: number;
  /**
   * A volume for each pod.
   * @default - none
   */
  readonly claim?: Claim;
  /**
   * Folders that the main container writes in. One that no volume provides, after any patches, gets a part of the
   * volume that `dataMount` mounts.
   * @default - none
   */
  readonly folders?: readonly string[];
  /**
   * Its Services. The first takes `options.service`. The last gives a StatefulSet's pods their DNS names,
   * and must be headless for that.
   * @default - none
   */
  readonly services?: readonly WorkloadService[];
  /**
   * A file that the program reloads by itself. The watcher gets a change of it into the pods at once.
   * @default - none
   */
  readonly file?: LiveFile;
  /**
   * The settings that reach every pod of the installation.
   * @default - the `defaults` of the ZuulChart that it is in
   */
  readonly site?: SiteProps;
  /**
   * The user's options, which are laid over all of the above.
   * @default - none
   */
  readonly options?: WorkloadOptions;
}
