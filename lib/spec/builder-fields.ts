import * as z from 'zod';
import { debugSwitch } from './default-fields';
import * as k8s from './kubernetes-fields';

/** The part of the schema for nodepool-builder. */

export const DEFAULT_BUILDER_SIZE = '100Gi';

export const builder: z.ZodType = z
  .strictObject({
    external: z
      .boolean()
      .optional()
      .describe('Says that a builder runs elsewhere, so that none runs here. It takes no other field. Default: false.'),
    elements: z
      .string()
      .min(1)
      .optional()
      .describe(
        'A folder of diskimage-builder elements, relative to the spec. It goes to Git in a ConfigMap, and takes the ' +
          "place of the Nodepool file's `elements-dir`.",
      ),
    logLevel: debugSwitch,
    ...k8s.storageFields(`\`${DEFAULT_BUILDER_SIZE}\``, 'The size of the volume for images, caches and build logs.'),
    ...k8s.podFields,
    updateStrategy: k8s.statefulSetStrategy
      .optional()
      .describe("A StatefulSet's `updateStrategy`. Default: restart at once, which ends a running build."),
  })
  // It listens on no port.
  .omit({ service: true });
