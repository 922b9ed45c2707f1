import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    projects: [{ test: { name: 'unit', include: ['tests/**/*.test.{ts,tsx}'], testTimeout: 60_000 } }],
  },
});
