import { holdsSecret, SECRET_OPTION } from '../../spec/check-secrets';
import { mayHoldSecret } from '../../spec/files/check-nodepool';
import { ConfigFile } from '../../spec/files/config-file';
import { readNodepoolFile } from '../../spec/files/nodepool-file';
import { Review } from '../../spec/review';
import type { Expanded } from './ini';
import type { OldFile } from './old-files';

/** What must stay out of Git. Synth refuses only what is surely secret, and here a doubt is enough. */

/** Anything before the host of a URL, with or without its scheme. SSH takes only a user's name there. */
const LOGIN_IN_URL = /:(?<!ssh:)\S{0,1024}@/;
const SECRET_IN_QUERY = /[?&;][\w-]{0,64}(token|key|secret|passw|sig)[\w-]{0,64}=/i;

export function isSecretValue(option: string, { text, references }: Expanded): boolean {
  if (text === '') return false;
  const isNamedSecret = [option, ...references].some((name) => SECRET_OPTION.test(name));
  // A site keeps in its variables what it does not want in the file.
  const isFromVariable = references.some((name) => name.startsWith('zuul_'));
  // An option that is indented by mistake, or commented out at the end of a line, is a part of the value before it.
  const mayHoldOption = /\n|\s[#;]/.test(text);
  const isInUrl = LOGIN_IN_URL.test(text) || SECRET_IN_QUERY.test(text);
  return isNamedSecret || isFromVariable || mayHoldOption || isInUrl || holdsSecret(text);
}

const SECRET_IN_COMMENT = /#[\s#-]{0,80}[\w-]{0,64}(password|secret|token)["']?\s?[:=] {0,80}\S/i;

const isSecretVariable = (name: string) =>
  /pass(w|phrase|$)|secret|token|credential|(api|private|access).?key/i.test(name);

export type FileKind = 'tenants' | 'nodepool' | 'variables' | 'pem';

/** Whether a field of the file, or a comment in it, looks like a secret. */
export function isSecretFile(kind: FileKind, { path, bytes }: OldFile): boolean {
  const text = new TextDecoder().decode(bytes);
  if (holdsSecret(text) || SECRET_IN_COMMENT.test(text)) return true;
  if (kind === 'pem') return false;

  // The file's other mistakes are for synth to report.
  const others = new Review();
  const root =
    kind === 'nodepool'
      ? readNodepoolFile(path, others)?.root
      : new ConfigFile(path, others).parse(text.replace(/\r\n?/g, '\n'), 'warning');
  const found = new Review();
  const isSuspect = { tenants: undefined, nodepool: mayHoldSecret, variables: isSecretVariable }[kind];
  if (root) new ConfigFile(path, found).warnOfSecrets(root, isSuspect);
  // Site variables may be JSON that is not YAML, which could then not be searched.
  const isUnsearched = kind === 'variables' && root === undefined;
  return isUnsearched || found.errors.length + found.warnings.length > 0;
}
