import { DELIVERY_CHANNEL } from '../../core/contracts/ipc/channels';
import type { Assets } from '../../core/document/assets';

/** Models and height maps come from the process that read them, by a port that main hands over. */
export class Deliveries {
  readonly #arrived = new Map<number, Assets>();

  constructor() {
    addEventListener('message', ({ source, data, ports }: MessageEvent<unknown>) => {
      const delivery: unknown = source === window && Reflect.get(Object(data), DELIVERY_CHANNEL);
      if (typeof delivery !== 'number') return;
      const [port] = ports;
      port.onmessage = ({ data: assets }: MessageEvent<Assets>) => {
        this.#arrived.set(delivery, assets);
        port.postMessage('arrived');
      };
    });
  }

  /** Main announces a delivery only once it has arrived. Earlier ones were cancelled. */
  take(delivery: number): Assets {
    const assets = this.#arrived.get(delivery);
    for (const number of this.#arrived.keys()) if (number <= delivery) this.#arrived.delete(number);
    if (!assets) throw new Error(`Delivery ${delivery} has not arrived.`);
    return assets;
  }
}
