const DEPTH = 200;

export interface History<State> {
  past: State[];
  present: State;
  future: State[];
  /** Changes in a row with the same name, such as the letters of a word, are one step. */
  run?: string;
}

export function startHistory<State>(present: State): History<State> {
  return { past: [], present, future: [] };
}

export function record<State>(
  history: History<State>,
  present: State,
  run?: string,
): History<State> {
  const continues = run !== undefined && run === history.run;
  const past = continues ? history.past : [...history.past, history.present].slice(-DEPTH);
  return { past, present, future: [], run };
}

export function undo<State>(history: History<State>): History<State> {
  const present = history.past.at(-1);
  if (present === undefined) return history;
  return { past: history.past.slice(0, -1), present, future: [history.present, ...history.future] };
}

export function redo<State>(history: History<State>): History<State> {
  const [present, ...future] = history.future;
  if (present === undefined) return history;
  return { past: [...history.past, history.present], present, future };
}
