import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

/** Each folder may import those before it in its list, and the worker's also all of the core. */
const LAYERS = {
  core: [
    'collections',
    'text',
    'math',
    'geometry',
    'physics',
    'contracts/engines',
    'document',
    'contracts',
    'formats',
  ],
  'physics-worker': ['world', 'simulation', 'benchmarks', 'modes', 'engines', 'hosts'],
};
const PROCESSES = ['main', 'preload', 'renderer', 'physics-worker'];

function forbidImports(folder, regex, message) {
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

const layerRules = Object.entries(LAYERS).flatMap(([root, layers]) =>
  layers.map((layer, index) => {
    const allowed = layer === 'engines' ? ['world'] : layers.slice(0, index);
    const others = layers.filter((name) => name !== layer && !allowed.includes(name));
    const excepted = allowed.map((name) => `(?!${name}/)`).join('');
    const regex = `^(\\.\\./)+${excepted}(${[...others, ...PROCESSES].join('|')})/`;
    const message = `${root}/${layer} may import: ${allowed.join(', ') || 'no other layer'}.`;
    return forbidImports(`${root}/${layer}`, regex, message);
  }),
);

export default defineConfig(
  globalIgnores(['out', 'dist']),
  js.configs.recommended,
  typescript.configs.strictTypeChecked,
  {
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
      '@typescript-eslint/no-confusing-void-expression': 'off',
      '@typescript-eslint/no-invalid-void-type': 'off',
      '@typescript-eslint/restrict-template-expressions': ['error', { allowNumber: true }],
      '@typescript-eslint/switch-exhaustiveness-check': [
        'error',
        { considerDefaultExhaustiveForUnions: true },
      ],
    },
  },
  {
    files: [...TESTS, '*.config.*', '**/*.js'],
    extends: [typescript.configs.disableTypeChecked],
    languageOptions: { globals: globals.node },
    rules: { '@typescript-eslint/explicit-function-return-type': 'off' },
  },
  {
    // ammo.js's declarations leave out some of Bullet's inheritance.
    files: ['physics-worker/engines/ammo/*'],
    rules: { '@typescript-eslint/no-unsafe-class-instance-assignment': 'off' },
  },
  layerRules,
  forbidImports(
    'renderer',
    '/(main|physics-worker)/',
    'The page knows other processes only by their contracts.',
  ),
  {
    files: ['core/**', 'physics-worker/**'],
    ignores: ['physics-worker/hosts/**', ...TESTS],
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'Only hosts read a clock.' },
        'performance',
      ],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded Random.' },
      ],
    },
  },
);
