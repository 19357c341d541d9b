process.env.RUBRICA_TEST_ALL_ROUNDS = 'true';
await import('../../src/evidence/mutation.test');
