const LIMIT_MS = 30_000;
const failures = new Map<string, number>();

/** A further attempt gets a URL of its own, or the browser would join it to one that still hangs. */
export function loadScript(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const failed = failures.get(url) ?? 0;
    const script = document.createElement('script');
    const timer = setTimeout(fail, LIMIT_MS);

    function fail(): void {
      clearTimeout(timer);
      failures.set(url, failed + 1);
      script.remove();
      reject(new Error(`Could not load ${url}`));
    }

    script.src = failed ? `${url}?retry=${failed}` : url;
    script.onerror = fail;
    script.onload = () => {
      clearTimeout(timer);
      resolve();
    };
    document.head.append(script);
  });
}
