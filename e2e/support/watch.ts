import type { BrowserContext } from '@playwright/test';

/** Collects what went wrong in a test's browsers, except what the test said it expects. */
export class Watch {
  private readonly seen: string[] = [];
  private readonly expected: RegExp[] = [];
  private readonly origins = new Set<string>();

  expectError(...patterns: RegExp[]) {
    this.expected.push(...patterns);
  }

  allowOrigin(url: string) {
    this.origins.add(new URL(url).origin);
  }

  problems() {
    return this.seen.filter((problem) => !this.expected.some((pattern) => pattern.test(problem)));
  }

  async attach(context: BrowserContext, home: string) {
    context.on('console', (message) => {
      if (message.type() !== 'error') return;
      this.seen.push(`Console error: ${message.text()} at ${message.location().url}`);
    });
    context.on('weberror', (failure) => this.seen.push(`Page error: ${failure.error().message}`));
    context.on('request', (request) => {
      const { protocol, origin } = new URL(request.url());
      if (protocol === 'data:' || origin === home || this.origins.has(origin)) return;
      this.seen.push(`Request to another origin: ${request.url()}`);
    });
    // The browser logs nothing for a violation that the page catches, such as a probe for eval.
    await context.addInitScript(() => {
      addEventListener('securitypolicyviolation', ({ violatedDirective, blockedURI }) =>
        console.error(`CSP violation: ${violatedDirective} ${blockedURI}`),
      );
    });
  }
}
