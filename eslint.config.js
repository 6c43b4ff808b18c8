import css from '@eslint/css';
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['**/target/', '.tools/'] },
  {
    files: ['**/*.{js,mjs,jsx}'],
    languageOptions: { globals: globals.browser, parserOptions: { ecmaFeatures: { jsx: true } } },
    rules: {
      ...js.configs.recommended.rules,
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-new-func': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['bench/**/*.{js,mjs}', '*/src/test/**/*.{js,mjs}'], languageOptions: { globals: globals.node } },
  {
    // Fragments that the bundler joins to TeaVM's output.
    files: ['**/{lean,compact}-runtime.js'],
    languageOptions: {
      globals: Object.fromEntries(
        ['jl_Object', '$rt_str', '$rt_ustr', '$rt_throwableMessage', '$rt_createException', 'exact$add'].map((name) => [
          name,
          'readonly',
        ]),
      ),
    },
    rules: { 'no-unused-vars': 'off' },
  },
  {
    files: ['**/*.css'],
    language: 'css/css',
    plugins: { css },
    rules: {
      ...css.configs.recommended.rules,
      // Custom properties also come from the page and from other style sheets.
      'css/no-invalid-properties': ['error', { allowUnknownVariables: true }],
      'css/use-baseline': ['error', { available: 'newly' }],
    },
  },
];
