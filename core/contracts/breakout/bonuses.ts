export interface BonusInfo {
  /** Its character in a level set. */
  symbol: string;
  name: string;
  harmful?: true;
  /** How long it lasts, if it is an effect. */
  seconds?: number;
  points?: number;
}

const TABLE = {
  points200: { symbol: '0', name: '200 points', points: 200 },
  points500: { symbol: '1', name: '500 points', points: 500 },
  points1000: { symbol: '2', name: '1,000 points', points: 1000 },
  points2000: { symbol: '3', name: '2,000 points', points: 2000 },
  points5000: { symbol: '4', name: '5,000 points', points: 5000 },
  points10000: { symbol: '5', name: '10,000 points', points: 10_000 },
  gold: { symbol: 'g', name: 'Gold shower', seconds: 20 },
  longer: { symbol: '+', name: 'Longer paddle' },
  life: { symbol: 'l', name: 'Extra life' },
  ball: { symbol: 'b', name: 'Extra ball' },
  sticky: { symbol: 's', name: 'Sticky paddle', seconds: 20 },
  energy: { symbol: 'm', name: 'Energy ball', seconds: 5 },
  explosive: { symbol: '*', name: 'Explosive ball', seconds: 10 },
  floor: { symbol: 'w', name: 'Safety floor', seconds: 10 },
  gun: { symbol: 'p', name: 'Gun', seconds: 5 },
  slow: { symbol: '<', name: 'Slow ball', seconds: 20 },
  attractGood: { symbol: '}', name: 'Attracts good drops', seconds: 20 },
  joker: { symbol: 'j', name: 'Joker' },
  time: { symbol: '&', name: 'Extra time' },
  random: { symbol: '?', name: 'Surprise' },
  shorter: { symbol: '-', name: 'Shorter paddle', harmful: true },
  weak: { symbol: 'W', name: 'Weak ball', harmful: true, seconds: 10 },
  frozen: { symbol: 'f', name: 'Frozen paddle', harmful: true, seconds: 1 },
  fast: { symbol: '>', name: 'Fast ball', harmful: true, seconds: 20 },
  darkness: { symbol: 'd', name: 'Darkness', harmful: true, seconds: 20 },
  chaos: { symbol: 'c', name: 'Random bounces', harmful: true, seconds: 10 },
  ghost: { symbol: '~', name: 'Ghost paddle', harmful: true, seconds: 20 },
  attractBad: { symbol: '{', name: 'Attracts bad drops', harmful: true, seconds: 20 },
  cancel: { symbol: '!', name: 'Effects end', harmful: true },
} satisfies Record<string, BonusInfo>;

export type Bonus = keyof typeof TABLE;

export const BONUSES: Record<Bonus, BonusInfo> = TABLE;
export const BONUS_IDS = Object.keys(TABLE) as [Bonus, ...Bonus[]];
