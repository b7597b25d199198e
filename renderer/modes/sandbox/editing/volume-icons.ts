import { Bomb, type LucideIcon, Magnet, ShowerHead, Tornado, Waves, Wind } from 'lucide-preact';
import type { Group } from '../../../../core/document/document';
import type { FieldType } from '../../../../core/document/volume-schema';

export const VOLUME_ICONS: Record<FieldType | 'emitter', LucideIcon> = {
  wind: Wind,
  attractor: Magnet,
  vortex: Tornado,
  blast: Bomb,
  water: Waves,
  emitter: ShowerHead,
};

export const volumeIconOf = ({ field, emitter }: Group): LucideIcon | undefined =>
  field ? VOLUME_ICONS[field.type] : emitter && VOLUME_ICONS.emitter;
