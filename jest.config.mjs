export const shared = {
  transform: { '\\.(ts|js)$': ['@swc/jest', { jsc: { target: 'es2022' } }] },
  modulePathIgnorePatterns: ['<rootDir>/build/'],
};

export default {
  ...shared,
  testMatch: ['<rootDir>/__tests__/**/*.test.ts'],
  testPathIgnorePatterns: ['/e2e/'],
  testTimeout: 60_000,
};
