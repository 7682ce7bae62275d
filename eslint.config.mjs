import js from '@eslint/js';
import globals from 'globals';
import tseslint from 'typescript-eslint';

/** What each folder of lib/ may import besides itself. Imports run one way. */
const LAYERS = {
  spec: [],
  config: ['spec'],
  workload: ['spec'],
  constructs: ['spec', 'config', 'workload'],
  plan: ['spec'],
  'in-pod': [],
  cluster: ['in-pod'],
  watcher: ['cluster'],
  backup: ['cluster', 'in-pod'],
  cli: ['spec', 'constructs', 'plan', 'cluster', 'backup'],
};
const USES_CDK8S = ['workload', 'constructs', 'cli'];

/** The rule for the files of a layer that are `depth` folders below lib/. */
function layerRule(layer, depth) {
  const allowed = LAYERS[layer];
  const forbidden = Object.keys(LAYERS).filter((other) => other !== layer && !allowed.includes(other));
  const message = `lib/${layer} may import only: ${allowed.join(', ') || 'itself'}.`;
  const patterns = [{ regex: `^(\\.\\./){${depth}}(${forbidden.join('|')})/`, message }];
  if (!USES_CDK8S.includes(layer)) {
    patterns.push({ regex: '^(cdk8s|constructs)', message: `lib/${layer} must not load cdk8s.` });
  }
  const files = [`lib/${layer}/${'*/'.repeat(depth - 1)}*.ts`];
  return { files, rules: { 'no-restricted-imports': ['error', { patterns }] } };
}

const layerRules = Object.keys(LAYERS).flatMap((layer) => [1, 2, 3].map((depth) => layerRule(layer, depth)));

export default tseslint.config(
  // assets/init has templates. test:package compiles what "init" makes of them.
  { ignores: ['build/', 'coverage/', 'imports/', '.venv/', 'assets/init/'] },
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_' }] },
  },
  {
    files: ['lib/**/*.ts'],
    languageOptions: { parserOptions: { projectService: true } },
    rules: { '@typescript-eslint/no-floating-promises': 'error', '@typescript-eslint/no-misused-promises': 'error' },
  },
  // Prettier leaves long comments and strings as they are.
  { files: ['lib/**/*.ts', 'scripts/*.ts'], rules: { 'max-len': ['error', 120], curly: ['error', 'multi-line'] } },
  { files: ['__tests__/**'], languageOptions: { globals: globals.jest } },
  ...layerRules,
);
