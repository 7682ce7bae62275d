import type { ISecret, OptionValue } from './prop-types';
import type * as props from './props';
import { scalesOnQueues } from './scaling';

/** The types that the library works with, once props have passed the checks. */

/** Props in which every Secret is a name. */
export type Settings<T> = T extends ISecret
  ? string
  : T extends OptionValue
    ? T
    : { [Key in keyof T]: Settings<T[Key]> };

export type Spec = Settings<props.ZuulSpec>;
export type SiteSettings = Settings<props.SiteProps>;
export type OutboundSettings = Settings<props.SiteProps & props.OutboundProps>;
export type SharedSettings = Settings<props.SharedProps>;
export type ServiceSettings = Settings<props.SharedProps & props.ServicesProps & Pick<props.ZuulSpec, 'remote'>>;
export type PodSettings = Settings<props.PodProps>;

/** A connection or an authenticator: a section of zuul.conf that the user names. */
export type NamedSection = Settings<props.ConnectionProps | props.AuthenticatorProps>;

/** What is left of a spec once its invalid fields are taken out. The cross-checks run on this. */
export type Draft<T = Spec> = T extends (infer Item)[]
  ? (Draft<Item> | undefined)[]
  : T extends OptionValue
    ? T
    : { [Key in keyof T]?: Draft<T[Key]> };

/** Whether the executors have what uploads to the log server. */
export const uploadsLogs = ({ logs, remote }: Pick<Draft, 'logs' | 'remote'>): boolean => Boolean(logs ?? remote?.logs);

export const runsNodepool = ({ launcher }: Pick<Draft, 'launcher'>): boolean =>
  launcher !== undefined && launcher.type !== 'zuul-launcher';

export const runsZuulLauncher = ({ launcher }: Pick<Draft, 'launcher'>): boolean =>
  launcher?.type === 'zuul-launcher' || launcher?.type === 'both';

export const runsStatsdExporter = (spec: Pick<Draft, 'monitoring' | 'executor' | 'merger'>): boolean =>
  (spec.monitoring !== undefined || scalesOnQueues(spec)) && spec.monitoring?.statsdExporter?.enabled !== false;
