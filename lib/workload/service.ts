import type { Construct } from 'constructs';
import type { Service } from 'kubernetes-types/core/v1';
import { LABELS } from '../names';
import type { PodOptions } from '../spec/kubernetes-fields';
import { type Placement, PlainObject } from './objects';

export interface ServiceDefinition {
  /** Default: the workload's name. */
  readonly name?: string;
  /** Gives each pod a DNS name, which it keeps while it starts or drains. */
  readonly headless?: boolean;
  /** Service ports, by the name of the container port that each leads to. */
  readonly ports: Record<string, number>;
  readonly appProtocol?: string;
}

/** The user's options go to the first Service. */
export function addServices(
  scope: Construct,
  workload: Placement,
  definitions: readonly ServiceDefinition[],
  options: PodOptions['service'],
): void {
  function add(
    { name = workload.name, headless, ports, appProtocol }: ServiceDefinition,
    { nodePort, type = nodePort ? 'NodePort' : 'ClusterIP', annotations }: PodOptions['service'] = {},
  ) {
    if (headless && type !== 'ClusterIP') {
      add({ name, headless, ports });
      add({ name: `${name}-external`, ports }, { type, nodePort, annotations });
      return;
    }
    new PlainObject<Service>(
      scope,
      { name, component: workload.component, wave: workload.wave, annotations },
      {
        apiVersion: 'v1',
        kind: 'Service',
        spec: {
          type,
          ...(headless && { clusterIP: 'None', publishNotReadyAddresses: true }),
          selector: { [LABELS.workload]: workload.name },
          ports: Object.entries(ports).map(([targetPort, port], i) => ({
            name: targetPort,
            port,
            targetPort,
            protocol: 'TCP',
            appProtocol,
            nodePort: i === 0 ? nodePort : undefined,
          })),
        },
      },
    );
  }
  definitions.forEach((definition, i) => add(definition, i === 0 ? options : undefined));
}
