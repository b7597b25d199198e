import js from '@eslint/js';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';

const TESTS = ['**/*.test.ts', '**/testing/**', 'e2e/**'];

/** The worker's layers, each with those that it may import. */
const LAYERS = {
  engine: [],
  protocol: ['engine'],
  engines: ['engine', 'protocol'],
  sim: ['engine', 'protocol'],
  scene: ['engine', 'protocol', 'sim'],
  modes: ['engine', 'protocol', 'sim', 'scene'],
  hosts: ['engine', 'protocol', 'sim', 'scene', 'modes', 'engines'],
};

function forbidImports(folder, regex, message) {
  return {
    files: [`${folder}/**`],
    ignores: TESTS,
    rules: { 'no-restricted-imports': ['error', { patterns: [{ regex, message }] }] },
  };
}

const layerRules = Object.entries(LAYERS).map(([layer, allowed]) => {
  const others = Object.keys(LAYERS).filter((name) => name !== layer && !allowed.includes(name));
  const forbidden = [...others, 'main', 'preload', 'renderer'].join('|');
  const message = `${layer} may import: ${allowed.join(', ') || 'no other layer'}.`;
  return forbidImports(`physics-worker/${layer}`, `^(\\.\\./)+(${forbidden})/`, message);
});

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
    '/main/|physics-worker/(?!protocol/)',
    'The page knows only the protocol.',
  ),
  {
    files: ['physics-worker/**'],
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
