import type { Files } from '../new-project';
import { type Draft, withSpareLineEnd } from './draft';

/** The folder with all that must stay out of Git. */

export const SECRET_FOLDER = 'secrets';
export const SCRIPT = `${SECRET_FOLDER}/create.sh`;
export const OLD_PASSWORD = `${SECRET_FOLDER}/old-keystore-password`;

/** Names of Secrets, their keys and the namespace have no character that a shell reads. */
function script({ secrets }: Draft, namespace: string): string {
  const commands = [...secrets].map(([name, keys]) => {
    const sources = [...keys.keys()].map((key) => `--from-file=${key}="$here/${name}/${key}"`);
    return [`kubectl create secret generic ${name} --namespace ${namespace} "$@"`, ...sources].join(' \\\n  ');
  });
  return `#!/bin/sh
# Makes the Secrets that the spec names, and changes none that exists. Arguments, such as --context, go to kubectl.
here=$(dirname "$0")
failed=0

${commands.map((command) => `${command} || failed=1\n`).join('\n')}
exit $failed
`;
}

export function secretFiles(draft: Draft, namespace: string): Files {
  // It comes first, and works whatever the project's own .gitignore says.
  const files: Files = new Map([[`${SECRET_FOLDER}/.gitignore`, '*\n']]);
  files.set(SCRIPT, script(draft, namespace));
  if (draft.keystorePassword) files.set(OLD_PASSWORD, withSpareLineEnd(draft.keystorePassword));
  for (const [name, keys] of draft.secrets) {
    for (const [key, content] of keys) files.set(`${SECRET_FOLDER}/${name}/${key}`, content);
  }
  return files;
}
