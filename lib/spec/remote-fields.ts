import { isIP } from 'node:net';
import * as z from 'zod';
import { matching, objectName } from './name-fields';
import { logsUrl } from './site-fields';
import { fields, named } from './typed';

/** The parts of the schema for a remote site, and for the ZooKeeper that one joins. */

const logs = z.strictObject({
  uploadUrl: matching(/^https?:\/\/[^\s/?#@]+\/?$/, 'a URL with no path, such as https://upload.example.org').describe(
    "Where a route of your own leads to the main site's Service `zuul-logs-upload`.",
  ),
  url: logsUrl.describe("Where browsers find the main site's logs, such as `https://zuul.example.org/logs/`."),
});

export const remote: z.ZodType = z
  .strictObject({
    logs: named('RemoteLogsProps', logs)
      .optional()
      .describe("Lets its executors upload to the main site's `logs`. Default: they cannot."),
  })
  .optional()
  .describe('Makes this a remote site, whose executors and launchers work for a Zuul elsewhere. Default: it is none.');

/** The fields of a spec that only the main site has. */
export const MAIN_SITE_FIELDS = [
  'scheduler',
  'web',
  'database',
  'auth',
  'oidc',
  'logs',
  'preview',
  'registry',
  'backup',
  'keyBackup',
  'certManager',
  'networkPolicies',
  'zuulRegistryImageVersion',
  'zuulPreviewImageVersion',
] as const;

const siteName = matching(
  /^[a-z]([-a-z0-9]{0,38}[a-z0-9])?$/,
  'a name of at most 40 lower-case letters, digits and inner dashes that starts with a letter',
);

const isHost = (text: string) => isIP(text) > 0 || objectName.safeParse(text).success;

export const joinedFields = fields({
  externalNames: z
    .array(z.string().refine(isHost, 'expected a host name or an address, with no port.'))
    .optional()
    .describe('Host names and addresses that its certificate has too, by which clients outside the cluster reach it.'),
  remoteSites: z
    .array(siteName)
    .optional()
    .describe('Names of remote sites. Each gets a client certificate of its own, which `cdk8s-zuul join` hands over.'),
});
