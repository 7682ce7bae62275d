import { shared } from '../../jest.config.mjs';

export default {
  ...shared,
  rootDir: '../..',
  testMatch: ['<rootDir>/__tests__/e2e/**/*.test.ts'],
  // Every wait has a deadline of its own, with a better message.
  testTimeout: 1_200_000,
  maxWorkers: 1,
  verbose: true,
  reporters: ['default', '<rootDir>/__tests__/e2e/support/totals.mjs'],
};
