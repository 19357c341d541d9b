/**
 * The version of what the shell provides to remotes: the exports of the modules below.
 * A new export raises the minor; removing or changing one raises the major.
 */
export const CONTRACT_VERSION = '1.0.0';

export const CONTRACT_ENTRIES = ['api', 'session', 'theme', 'flags', 'ui', 'federation'] as const;
