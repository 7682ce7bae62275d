import { SECRET_OPTION } from './check-secrets';
import { ConfigFile } from './files/config-file';
import { numberOf, typeOf } from './files/python-yaml';
import { isFileSource, yamlEnding } from './option-files';
import { FILE_OPTIONS, isSection, SECTION_FILE_OPTIONS, words } from './options';
import type { Path, Review } from './review';
import type { Draft, PodSettings } from './settings';
import { readSiteFile } from './site-file';
import { get, type Tree } from './yaml-tree';

/** Holds each file that the spec ships against what its reader needs. */

/** The options whose file is a credential, whatever it looks like. */
const CREDENTIALS = words(`sshkey app_key kafka_tls_key gcloud_pubsub_private_key keyfile client_key private_key
  shared_credentials_file web_identity_token_file federated_token_file private_key_file winrm_cert_key_file tls_key`);

interface Shipped {
  /** As the spec names it. */
  readonly name: string;
  readonly text: string;
  readonly field: Path;
  readonly review: Review;
}

function isJsonMapping(text: string): boolean {
  try {
    return text.trimStart().startsWith('{') && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

const isSecretField = (key: string, value: Tree) =>
  SECRET_OPTION.test(key.toLowerCase()) && value.kind === 'text' && typeOf(value) === 'text' && value.text !== '';

/** The file's mapping. Undefined if it has none, which is reported. */
function readMapping({ name, text, review }: Shipped, expected: string, ownTags?: string[]): Tree | undefined {
  const file = new ConfigFile(review.resolve(name), review);
  const root = file.parse(text, 'error', ownTags);
  if (root?.kind === 'dict') {
    file.warnOfSecrets(root, isSecretField);
    return root;
  }
  if (root !== undefined) file.error(root, [], `expected ${expected}.`);
  return undefined;
}

/** Ansible gets the file before each playbook, and runs none if it cannot load it. It tries JSON first. */
function checkVariables(shipped: Shipped): void {
  const isJsonAlone = shipped.text.includes('\t') && isJsonMapping(shipped.text);
  const expected = 'a mapping of site variables, or else every build would fail. Write {} for none';
  if (!isJsonAlone) readMapping(shipped, expected, ['!unsafe']);
}

function checkLogConfig(shipped: Shipped): void {
  const { name, text, field, review } = shipped;
  if (yamlEnding(name)) {
    const root = readMapping(shipped, "a mapping for Python's dictConfig");
    if (!root || numberOf(get(root, 'version')) === 1) return;
    return review.error(field, `Zuul does not start without "version: 1" in ${name}. Add it.`);
  }
  const missing = ['[loggers]', '[handlers]', '[formatters]'].filter((section) => !text.includes(section));
  if (missing.length === 0) return;
  const cause = `Zuul reads ${name} as INI, and does not start without ${missing.join(', ')}.`;
  review.error(field, `${cause} Add what is missing or, if it is YAML, end its name with .yaml.`);
}

const needsPem =
  (what: string, pattern: RegExp) =>
  ({ name, text, field, review }: Shipped) => {
    if (!pattern.test(text)) review.error(field, `${name} holds no ${what}. Save it in PEM format.`);
  };

export const CERTIFICATE_OPTIONS = words(`tls_cert tls_ca certificate_file winrm_cert_pem_file kafka_tls_cert
  kafka_tls_ca ca_certs certfile client_cert`);

const CONTENT_CHECKS: [options: string, check: (shipped: Shipped) => void][] = [
  ['variables', checkVariables],
  ['log_config', checkLogConfig],
  ['client_config_file kubeconfig_file', (shipped) => readMapping(shipped, 'a mapping')],
  ['public_key', needsPem('public key', /-----BEGIN (RSA )?PUBLIC KEY-----|^ssh-rsa /)],
  [CERTIFICATE_OPTIONS.join(' '), needsPem('certificate', /-----BEGIN (TRUSTED )?CERTIFICATE-----/)],
];

function checkOptionFile(place: Path, option: string, name: string, review: Review): void {
  const field = [...place, option, 'file'];
  if (CREDENTIALS.includes(option)) {
    return review.error(field, 'this is a credential, and the output goes to Git. Use secretName in place of file.');
  }
  const text = readSiteFile(name, field, review);
  const check = CONTENT_CHECKS.find(([options]) => words(options).includes(option))?.[1];
  if (text !== undefined) check?.({ name, text, field, review });
}

function checkOptionFiles(place: Path, section: object | undefined, options: readonly string[], review: Review): void {
  for (const [option, value] of Object.entries(section ?? {})) {
    if (options.includes(option) && isFileSource(value) && value.file) {
      checkOptionFile(place, option, value.file, review);
    }
  }
}

export function checkSiteFiles(spec: Draft, review: Review): void {
  for (const [field, value] of Object.entries(spec)) {
    if (isSection(field)) checkOptionFiles([field], spec[field], SECTION_FILE_OPTIONS, review);
    // Any field may be a component. But `files` may also be the name of a connection, which is no list.
    const { files } = (value ?? {}) as Draft<PodSettings>;
    for (const [i, entry] of (Array.isArray(files) ? files : []).entries()) {
      if (entry?.file) readSiteFile(entry.file, [field, 'files', i, 'file'], review);
    }
  }
  for (const field of ['connections', 'auth'] as const) {
    for (const [name, section] of Object.entries(spec[field] ?? {})) {
      checkOptionFiles([field, name], section, FILE_OPTIONS, review);
    }
  }
}
