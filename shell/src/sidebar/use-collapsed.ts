import { useState } from 'react';

const KEY = 'rubrica-sidebar-collapsed';

function read(): boolean {
  try {
    return localStorage.getItem(KEY) === 'true';
  } catch {
    return false;
  }
}

/** Whether the sidebar shows only icons, remembered in this browser. */
export function useCollapsed(): [isCollapsed: boolean, toggle: () => void] {
  const [isCollapsed, setCollapsed] = useState(read);

  function toggle(): void {
    setCollapsed(!isCollapsed);
    try {
      localStorage.setItem(KEY, String(!isCollapsed));
    } catch {
      // With storage blocked, the choice lasts until a reload.
    }
  }

  return [isCollapsed, toggle];
}
