import * as React from 'react';
import { createRoot } from 'react-dom/client';
import singleSpaReact from 'single-spa-react';
import { AppProviders } from './app-providers';
import type { MountProps, RemoteDefinition, RemoteLifecycles } from './remote-definition';
import { RemoteRoutes } from './remote-routes';

type Views<Definition extends RemoteDefinition> = Record<
  Definition['routes'][number]['path'],
  React.ComponentType
>;

/** Makes the single-spa lifecycles that a remote exports by default from `src/remote.ts`. */
export function createRemote<Definition extends RemoteDefinition>(
  definition: Definition,
  views: Views<Definition>,
): RemoteLifecycles {
  return singleSpaReact<MountProps>({
    React,
    ReactDOMClient: {
      // Ids from `useId` must not collide with the shell's.
      createRoot: (element: HTMLElement) =>
        createRoot(element, { identifierPrefix: definition.name }),
    },
    rootComponent: () => (
      <AppProviders>
        <RemoteRoutes name={definition.name} views={views} />
      </AppProviders>
    ),
    // RemoteRoutes has the error boundary, inside the providers that its panel needs.
    suppressComponentDidCatchWarning: true,
  });
}
