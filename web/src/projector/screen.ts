import { useLayoutEffect } from "preact/hooks";

/** While the page is on show: hides the club's header, and keeps the screen awake where it can. */
export function useWholeScreen(): void {
  useLayoutEffect(() => {
    let lock: Promise<WakeLockSentinel | null> | undefined;
    // The browser lets go of the lock whenever the tab is hidden.
    const stayAwake = () => {
      if ("wakeLock" in navigator && !document.hidden) {
        lock = navigator.wakeLock.request("screen").catch(() => null);
      }
    };
    document.documentElement.dataset.projector = "";
    document.addEventListener("visibilitychange", stayAwake);
    stayAwake();
    return () => {
      delete document.documentElement.dataset.projector;
      document.removeEventListener("visibilitychange", stayAwake);
      void lock?.then((held) => {
        if (held && "release" in held) void held.release();
      });
      if (isFullScreen()) toggleFullScreen();
    };
  }, []);
}

export function hasFullScreen(): boolean {
  return "fullscreenEnabled" in document && document.fullscreenEnabled;
}

function isFullScreen(): boolean {
  return "fullscreenElement" in document && document.fullscreenElement !== null;
}

export function toggleFullScreen(): void {
  const page = document.documentElement;
  if (!("requestFullscreen" in page && "exitFullscreen" in document)) return;
  (isFullScreen() ? document.exitFullscreen() : page.requestFullscreen()).catch(() => {});
}
