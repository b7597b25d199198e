// The worker starts first, so that it loads while the page's own code does.
const worker = new Worker(new URL('../physics-worker/hosts/worker/index.ts', import.meta.url), {
  type: 'module',
});
const failure = new Promise<ErrorEvent>((resolve) => (worker.onerror = resolve));

const { startPage } = await import('./page');
await startPage({ worker, failure });

export {};
