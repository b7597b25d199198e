// The campaign after Classic, in order. x runs from -13.5 to 13.5, and the ceiling is at y = 36.
import { CEILING, type Design } from './builder';

export const DESIGNS: readonly Design[] = [
  {
    name: 'Sunrise',
    hint: 'Catch the round drops. Dodge the pointed ones.',
    bonuses: [
      'longer',
      'points500',
      'ball',
      'gun',
      'shorter',
      'sticky',
      'energy',
      'ball',
      'points1000',
    ],
    build: (level) =>
      level.grid(32, [
        '....iiii....',
        '..iddddddi..',
        '.iddeeeeddi.',
        '.deeh**heed.',
        'idehhhhhhedi',
        '............',
        'gg.gg..gg.gg',
      ]),
  },
  {
    name: 'Towers',
    hint: 'These bricks are loose. Knock out a low one, and the rest come down.',
    bonuses: ['ball', 'longer', 'points1000', 'slow', 'floor', 'gun'],
    build(level) {
      for (const [x, floor, symbols] of [
        [-9, 19, 'bdedd'],
        [-3, 22, 'bhehh'],
        [3, 22, 'bfgff'],
        [9, 19, 'bigii'],
      ] as const) {
        level.beam(x, floor - 0.3, 1.4);
        level.stack(x, floor, symbols, true);
        level.put('j', x, floor + 10.5, { loose: 'falls', width: 3.4 });
      }
      level.grid(CEILING, ['bgggbggbgggb']);
    },
  },
  {
    name: 'Wind Chimes',
    hint: 'Short ropes swing faster than long ones.',
    bonuses: ['sticky', 'ball', 'points1000', 'longer', 'fast', 'gun'],
    build(level) {
      level.grid(CEILING, ['g.g.g..g.g.g']);
      [7, 10, 13, 16, 13, 10, 7].forEach((rope, i) => {
        level.chain(
          3.5 * (i - 3),
          CEILING - 1.5,
          ['bd', 'be', 'bh', 'cf', 'bh', 'be', 'bd'][i],
          rope - 2,
          2.2,
          1.2 / rope,
        );
      });
    },
  },
  {
    name: 'Windmill',
    hint: 'A blade that comes towards the ball hits it back harder.',
    bonuses: ['longer', 'ball', 'explosive', 'points2000', 'chaos', 'gun', 'life'],
    build(level) {
      level.windmill(0, 24, 0.6, ['bded', 'bhfh', 'bded', 'bhfh']);
      level.grid(CEILING, ['ggg......ggg', 'gg........gg', 'g..........g']);
    },
  },
  {
    name: 'Billiards',
    hint: 'Steel balls break every brick that they run into.',
    bonuses: ['ball', 'points1000', 'sticky', 'longer', 'weak', 'ball', 'gold'],
    build(level) {
      ['h', 'gd', 'ekf', 'dieg', 'fhdie', 'gefhdi'].forEach((symbols, row) => {
        symbols.split('').forEach((symbol, i) => {
          level.put(symbol, 2.5 * (i - row / 2), 24 + 1.6 * row, { loose: 'floats', density: 250 });
        });
      });
      level.grid(CEILING, [
        'ffffffffffff',
        'f..........f',
        'b..........b',
        'f..........f',
        'b..........b',
      ]);
      for (const x of [-8, -4, 0, 4, 8])
        level.boulder(x, 17 + Math.abs(x) / 2, 2, { loose: 'floats', density: 350 });
    },
  },
  {
    name: 'Fuse',
    hint: 'One spark is enough, if you can reach it.',
    bonuses: [
      'points500',
      'points1000',
      'longer',
      'points2000',
      'ball',
      'shorter',
      'points500',
      'attractGood',
    ],
    build: (level) =>
      level.grid(33.5, [
        'gggggggggggg',
        'g**********g',
        'gbbbbbbbbb*g',
        'f**********f',
        'f*bbbbbbbbbf',
        'h*********hh',
        'cccccccc*ccc',
        'EE..EEE...EE',
      ]),
  },
  {
    name: 'Bead Curtain',
    hint: 'Cut a string high up, and all of it falls.',
    bonuses: ['ball', 'longer', 'points1000', 'energy', 'frozen', 'floor', 'points2000'],
    build(level) {
      ['cdddd', 'ceeeee', 'chhhhhh', 'cffffff', 'cgggggg', 'ciiiii', 'cjjjj'].forEach(
        (symbols, i) => {
          level.chain(3.5 * (i - 3), CEILING, symbols, 3, 2.1, 0.03 * (3 - i));
        },
      );
    },
  },
  {
    name: 'Avalanche',
    hint: 'Break a shelf, and its load does the rest.',
    bonuses: ['longer', 'points1000', 'ball', 'gun', 'fast', 'points2000', 'sticky'],
    build(level) {
      for (const x of [-9, -3, 3, 9]) {
        level.put('e', x, 28, { width: 3 });
        level.boulder(x, 29.7, 2.4, { loose: 'falls', density: 900 });
        level.put('E', x + 0.4 * Math.sign(x), 23.5, { width: 1, height: 1, angle: Math.PI / 4 });
      }
      level.grid(21, ['gbggbggbggbg', '............', 'ff.ff..ff.ff']);
    },
  },
  {
    name: 'Rush Hour',
    hint: 'Wait for a gap in the traffic.',
    bonuses: ['slow', 'ball', 'longer', 'gun', 'shorter', 'points2000', 'explosive', 'life'],
    build(level) {
      ['dbdbd', 'eeeee', 'hbhbh', 'fffff', 'gbgbg'].forEach((symbols, row) => {
        const slide = { reach: row % 2 === 0 ? 4.5 : -4.5, period: 5 + row };
        symbols
          .split('')
          .forEach((symbol, i) => level.put(symbol, 3.1 * (i - 2), 32 - 2.4 * row, { slide }));
      });
      level.beam(0, 18, 5, { slide: { reach: 9, period: 7 } });
    },
  },
  {
    name: 'Wrecking Ball',
    hint: 'The red brick is all that holds it.',
    bonuses: ['ball', 'longer', 'points2000', 'sticky', 'gun', 'points1000'],
    build(level) {
      const latch = level.put('d', -11, 23);
      const ties = [
        { type: 'rope', x: 0, y: CEILING },
        { type: 'link', brick: latch.id },
      ] as const;
      level.boulder(-10.8, 29.5, 3.6, { loose: 'falls', density: 1500, ties: [...ties] });
      level.beam(5.2, 20.7, 7.5);
      ['bgbgb', 'gbgbgb', 'bgbgb'].forEach((symbols, i) =>
        level.stack(2.6 + 2.6 * i, 21, symbols, true),
      );
      level.grid(18.5, ['hh.hh.......', '.ee.ee..ffff']);
    },
  },
  {
    name: 'Greenhouse',
    hint: 'Teal bricks heal. Lime ones sow more.',
    bonuses: ['energy', 'longer', 'ball', 'explosive', 'weak', 'gun', 'ball', 'time', 'gold'],
    build: (level) =>
      level.grid(33.5, [
        '..i......d..',
        '.iyi....dyd.',
        '..i..hh..d..',
        '..f.hzzh.f..',
        '.xf..hh..fx.',
        '..f..ff..f..',
        '............',
        '.!...!!...!.',
      ]),
  },
  {
    name: 'Seesaws',
    hint: 'They are in balance, for now.',
    bonuses: ['ball', 'sticky', 'longer', 'points2000', 'ghost', 'floor', 'gun'],
    build(level) {
      for (const [x, y, symbols] of [
        [-6.5, 20, 'ded'],
        [6.5, 20, 'fgf'],
        [0, 28, 'hih'],
      ] as const) {
        level.beam(x, y, 8, { loose: 'falls', density: 4000, ties: [{ type: 'axle', speed: 0 }] });
        for (const side of [-2.8, 2.8]) level.stack(x + side, y + 0.3, symbols);
      }
      level.grid(CEILING, ['bbb......bbb', 'gg........gg']);
    },
  },
  {
    name: 'Demolition',
    hint: 'A blast pushes whatever it does not break.',
    bonuses: ['longer', 'ball', 'points2000', 'explosive', 'shorter', 'life', 'gun'],
    build(level) {
      for (const x of [-8, 0, 8]) {
        level.put('*', x, 19.5);
        for (const side of [-2.2, 2.2]) {
          level.beam(x + side, 21.7, 1.6);
          level.stack(x + side, 22, x === 0 ? 'bhhh' : 'bgg', true);
        }
        const roof = x === 0 ? 30.5 : 28.5;
        level.put('b', x, roof, { loose: 'falls', width: 6 });
        level.stack(x, roof + 0.5, 'e*d');
      }
      level.grid(CEILING, ['cbcb....bcbc']);
      level.grid(17, ['.kk..kk..kk.']);
    },
  },
  {
    name: 'Clockwork',
    hint: 'Everything turns, and the middle swings.',
    bonuses: ['slow', 'ball', 'longer', 'energy', 'chaos', 'gun', 'points5000', 'floor'],
    build(level) {
      level.windmill(-6.4, 29, 0.9, ['be', 'hd', 'be', 'hd', 'be']);
      level.windmill(6.4, 29, -0.9, ['bg', 'fi', 'bg', 'fi', 'bg']);
      level.chain(0, 25, 'c', 7, 0, 0.5);
      for (const x of [-9.5, -6, 6, 9.5]) level.put('y', x, 16.5, { spin: -Math.sign(x) * 1.5 });
    },
  },
  {
    name: 'Haunted House',
    hint: 'There is more here than you can see.',
    bonuses: [
      'darkness',
      'ball',
      'energy',
      'longer',
      'ghost',
      'gun',
      'joker',
      'explosive',
      'ball',
      'random',
    ],
    build(level) {
      level.grid(34.5, [
        '.....ii.....',
        '....ikki....',
        '...ikhhki...',
        '..ikk**kki..',
        '..@kh..hk@..',
        '...k.vv.k...',
        '...kk..kk...',
        'v..........v',
      ]);
      for (const x of [-11.25, 11.25]) level.chain(x, CEILING, 'jj', 3.5, 2, 0.2);
    },
  },
  {
    name: 'Citadel',
    hint: 'Everything at once.',
    bonuses: [
      'ball',
      'longer',
      'energy',
      'gun',
      'fast',
      'explosive',
      'floor',
      'ball',
      'attractBad',
      'points10000',
      'sticky',
    ],
    build(level) {
      level.windmill(0, 29.5, -0.8, ['*d', 'ch', '*d', 'ch']);
      for (const side of [-1, 1]) {
        level.beam(10 * side, 22.7, 3.6);
        for (const x of [9, 11]) level.stack(x * side, 23, 'bgb', true);
        level.put('j', 10 * side, 29.5, { loose: 'falls', width: 3.6 });
        level.boulder(10 * side, 31, 2, { loose: 'falls', density: 900 });
      }
      level.grid(21, ['.bz*b##b*zb.', 'ffff....ffff']);
      level.put('c', 0, 15.5, { spin: 1.2, slide: { reach: 8, period: 9 } });
    },
  },
];
