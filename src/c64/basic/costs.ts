/**
 * What each piece of BASIC's work cost the original, in processor cycles. Interrupts, the cycles that the VIC-II steals
 * and the KERNAL's routines are counted elsewhere. docs/c64.md says how the figures were found.
 */
export const COST = {
  // Reading the text
  statement: 188,
  line: 49,
  emptyStatement: 130,
  space: 20,
  skip: 53,
  skippedByte: 20,
  lineNumber: 18,
  lineDigit: 113,
  linePassed: 55,
  nearLinePassed: 64,

  // Adding and subtracting
  add: 92,
  addToZero: 96,
  addZero: 20,
  alignBits: 14,
  alignBit: 44,
  alignByte: 62,
  carry: 23,
  difference: 40,
  complement: 76,
  normaliseBit: 31,
  normaliseByte: 31,
  roundUp: 19,

  // Multiplying and dividing
  multiply: 162,
  multiplyZero: 19,
  factorByte: 319,
  factorZeroByte: 101,
  factorBit: 37,
  divide: 1661,
  divideZero: 70,
  quotientBit: 47,
  timesTen: 364,
  timesTenZero: 107,
  overTen: 227,

  // Comparing and converting
  compare: 51,
  compareAlike: 44,
  floor: 51,
  floorZero: 22,
  floorNegative: 80,
  floorBits: 16,
  floorBit: 45,
  floorByte: 43,
  float: 73,
  int: 54,

  // Numbers as text
  parse: 135,
  parsedDigit: 242,
  parsedPoint: 63,
  parsedExponent: 162,
  format: 1051,
  formatZero: 56,
  formatScaling: 27,
  formattedUnit: 57,

  // Functions
  term: 191,
  oddSeries: 323,
  log: 649,
  exp: 585,
  power: 322,
  sin: 637,
  tan: 561,
  atn: 110,
  rnd: 182,
  rndNext: 239,

  // Expressions
  expression: 139,
  number: 23,
  pi: 151,
  group: 351,
  operator: 407,
  unary: 386,
  relation: 132,
  secondSign: 64,
  subtract: 26,
  logic: 222,
  not: 59,
  function: 461,
  toInteger: 43,
  toByte: 93,
  toAddress: 43,
  peek: 62,
  fn: 1084,
  clock: 80,
  clockText: 2372,
  setClock: 6029,

  // Variables and arrays
  variable: 228,
  nameCharacter: 53,
  nameSuffix: 45,
  variablePassed: 34,
  sameInitial: 5,
  fetchNumber: 182,
  fetchInteger: 111,
  fetchString: 111,
  storeNumber: 103,
  storeInteger: 81,
  newVariable: 242,
  shiftedByte: 17,

  movedByte: 16,
  element: 713,
  subscript: 313,
  laterSubscript: 492,
  offsetBit: 22,
  arrayPassed: 44,
  newArray: 331,
  clearedByte: 11,

  // Strings
  text: 259,
  textCharacter: 20,
  newString: 83,
  copy: 34,
  copiedByte: 19,
  join: 481,
  storeString: 96,
  storeCopy: 99,
  compareStrings: 212,
  comparedByte: 18,
  measure: 115,
  chr: 92,
  slice: 438,
  sliceLength: 83,
  str: 209,
  val: 187,
  collect: 108,
  collectedString: 281,
  variableInspected: 51,
  descriptorInspected: 76,
  emptyInspected: 50,
  arrayInspected: 87,

  // Statements
  let: 84,
  letWord: 51,
  if: 83,
  then: 79,
  goto: 93,
  gosub: 91,
  return: 70,
  on: 27,
  onPassed: 60,
  for: 591,
  step: 59,
  next: 464,
  nextNamed: 6,
  loopEnd: 11,
  framePassed: 36,
  poke: 119,
  waitRound: 14,
  sys: 81,
  romCall: 10,
  unpack: 70,
  rem: 20,
  dim: 150,
  def: 518,
  clr: 100,
  read: 307,
  readString: 211,
  dataSearch: 43,
  get: 73,
  print: 0,
  printItem: 179,
  printSeparator: 63,
  printNumber: 152,
  printedByte: 50,
  tab: 166,
  comma: 68,
  input: 250,
  command: 100,
  rejectedKeyword: 65,
  linkedByte: 10,
  crunchedByte: 60,
  inputByte: 30,
  listedLine: 150,
  listedByte: 15,
  listedKeyword: 40,
};

/** The cycles spent by the statement that is running. The interpreter moves them to the machine's clock. */
export const meter = { cycles: 0 };

/** Does some work ahead of time, or for an onlooker, and tells its cost instead of charging it. */
export function measure<Result>(work: () => Result): { result: Result; cycles: number } {
  const before = meter.cycles;
  try {
    return { result: work(), cycles: meter.cycles - before };
  } finally {
    meter.cycles = before;
  }
}

export function countBits(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** For each distance, the cost of shifting a mantissa: whole bytes first, then single bits. */
function shiftCosts(byte: number, bit: number, anyBits: number): Int32Array {
  return new Int32Array(256).map((_, places) => (places >> 3) * byte + (places & 7 ? (places & 7) * bit + anyBits : 0));
}

export const ALIGN_COST = shiftCosts(COST.alignByte, COST.alignBit, COST.alignBits);
export const NORMALISE_COST = shiftCosts(COST.normaliseByte, COST.normaliseBit, 0);
export const FLOOR_COST = shiftCosts(COST.floorByte, COST.floorBit, COST.floorBits);

/** For each value of one byte of a multiplication's right operand. */
export const FACTOR_COST = new Int32Array(256).map((_, byte) =>
  byte ? COST.factorByte + countBits(byte) * COST.factorBit : COST.factorZeroByte,
);
