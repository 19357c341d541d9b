const FAVICON =
  "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 32 32'%3E%3Crect width='32' height='32' rx='8' fill='%236847a2'/%3E%3Cpath d='M7 20c5-2 10-8 8-11s-6 5-4 11c1 2 3-4 5-3s0 3 2 3 3-2 7-3M9 24.5h14' fill='none' stroke='%23fff' stroke-width='2' stroke-linecap='round'/%3E%3C/svg%3E";

function tagFor(file: string): string[] {
  if (file.endsWith('.css')) return [`<link rel="stylesheet" href="%BASE%${file}">`];
  const isScript = file.endsWith('.js') && !file.includes('.hot-update.');
  return isScript ? [`<script defer src="%BASE%${file}"></script>`] : [];
}

/** The server fills in `%BASE%`, `%NONCE%` and, for the shell, `<!--preload-->`. */
export function renderHtml(title: string, files: string[]): string {
  return `<!doctype html>
<html lang="es-MX">
  <head>
    <meta charset="utf-8">
    <meta name="viewport" content="width=device-width, initial-scale=1">
    <meta name="csp-nonce" content="%NONCE%">
    <title>${title}</title>
    <link rel="icon" href="${FAVICON}">
    ${files.flatMap(tagFor).join('\n    ')}
    <link rel="preload" as="fetch" href="/registry.json" crossorigin>
    <!--preload-->
  </head>
  <body>
    <noscript>Activa JavaScript en tu navegador para usar Rúbrica.</noscript>
    <div id="root"></div>
  </body>
</html>
`;
}
