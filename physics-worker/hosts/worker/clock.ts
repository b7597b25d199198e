import type { Clock } from './loop';

export function createWorkerClock(): Clock {
  const now = (): number => performance.timeOrigin + performance.now();
  const channel = new MessageChannel();
  let pending: { time: number; callback: () => void } | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  // Timers that are set from timers wait at least 4 ms; going through a message avoids that.
  const poke = (): void => channel.port2.postMessage(undefined);
  channel.port1.onmessage = () => {
    if (!pending) return;
    clearTimeout(timer);
    const { time, callback } = pending;
    if (time > now()) {
      timer = setTimeout(poke, Math.ceil(time - now()));
    } else {
      pending = undefined;
      callback();
    }
  };

  return {
    now,
    wakeAt(time, callback) {
      pending = { time, callback };
      poke();
    },
  };
}

/** Resolves after the messages that are waiting. Unlike a timer, it is not slowed in a hidden window. */
export function breathe(): Promise<void> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = () => {
      port1.close();
      resolve();
    };
    port2.postMessage(undefined);
  });
}
