/** T-states beyond the arithmetic, fitted as the calculator's are. A statement's begins once its operands are known. */
export const COST = {
  coordinate: 219,
  plot: 115,
  pixel: 315,
  pixelBit: 17,
  point: 944,
  pointBit: 7,
  draw: 245,
  lineStep: 316,
  chords: 24574,
  chord: 17950,
  circle: 1522,
  circleStart: 6134,
  arc: 6371,
  arcSize: 7936,
  arcStart: 3469,
  arcFirstChord: 18911,
};
