import { useEffect, useState } from 'preact/hooks';

/** What `load` gives for the current `key`. While the next one loads, the last one stays. */
export function useLoaded<T>(key: string, load: () => Promise<T>): T | undefined {
  const [value, setValue] = useState<T>();
  useEffect(() => {
    let isWanted = true;
    void load().then((loaded) => isWanted && setValue(loaded));
    return () => {
      isWanted = false;
    };
  }, [key]);
  return value;
}
