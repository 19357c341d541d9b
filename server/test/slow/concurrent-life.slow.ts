process.env.RUBRICA_LIFE_RUNS = '150';
await import('../concurrent-life.test');
