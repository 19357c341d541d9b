process.env.RUBRICA_TEST_ALL_ROUNDS = 'true';
await import('../concurrent-life.test');
