export interface PerkInfo {
  name: string;
  does: string;
  /** How often one run may take it. */
  limit: number;
}

const TABLE = {
  wide: { name: 'Broad paddle', does: 'The paddle is 15% wider.', limit: 3 },
  calm: { name: 'Steady ball', does: 'The ball is 8% slower.', limit: 3 },
  twin: { name: 'Twin serve', does: 'Each serve sends one more ball.', limit: 2 },
  net: { name: 'Safety net', does: 'Each serve raises the floor for 10 s.', limit: 2 },
  charge: { name: 'Opening charge', does: 'Each serve is explosive for 10 s.', limit: 1 },
  magnet: { name: 'Collector', does: 'Each serve attracts good drops for 20 s.', limit: 2 },
  capacity: { name: 'Deep reserve', does: 'The field lasts 50% longer.', limit: 3 },
  strength: { name: 'Strong field', does: 'The field is 25% stronger.', limit: 2 },
  recharge: { name: 'Quick recharge', does: 'The field recharges 40% faster.', limit: Infinity },
  wrecker: { name: 'Wrecker', does: 'Collapses and chains pay 25% more.', limit: Infinity },
  life: { name: 'Spare life', does: 'One more life, now.', limit: Infinity },
} satisfies Record<string, PerkInfo>;

/** What a player of the endless run chooses between levels, and keeps. */
export type Perk = keyof typeof TABLE;

export const PERKS: Record<Perk, PerkInfo> = TABLE;
export const PERK_IDS = Object.keys(TABLE) as [Perk, ...Perk[]];

export const countOf = (perks: readonly Perk[], perk: Perk): number =>
  perks.filter((other) => other === perk).length;
