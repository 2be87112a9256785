/**
 * What each piece of BASIC's work cost the original, in processor cycles. Interrupts, the cycles that the VIC-II steals
 * and the KERNAL's routines are counted elsewhere. docs/c64.md says how the figures were found.
 */
export const COST = {
  // Reading the text
  statement: 140,
  line: 40,
  emptyStatement: 110,
  space: 21,
  skip: 70,
  skippedByte: 21,
  lineNumber: 20,
  lineDigit: 110,
  linePassed: 49,
  nearLinePassed: 59,

  // Adding and subtracting
  add: 85,
  addToZero: 85,
  addZero: 25,
  alignBits: 10,
  alignBit: 39,
  alignByte: 38,
  carry: 32,
  difference: 35,
  complement: 60,
  normaliseBit: 30,
  normaliseByte: 34,
  roundUp: 22,

  // Multiplying and dividing
  multiply: 135,
  multiplyZero: 20,
  factorByte: 285,
  factorZeroByte: 58,
  factorBit: 37,
  divide: 1750,
  divideZero: 70,
  quotientBit: 48,
  timesTen: 330,
  timesTenZero: 120,
  overTen: 190,

  // Comparing and converting
  compare: 50,
  compareAlike: 45,
  floor: 45,
  floorZero: 25,
  floorNegative: 65,
  floorBits: 20,
  floorBit: 39,
  floorByte: 38,
  float: 70,
  int: 60,

  // Numbers as text
  parse: 190,
  parsedDigit: 290,
  parsedPoint: 55,
  parsedExponent: 170,
  format: 900,
  formatZero: 50,
  formatScaling: 25,
  formattedUnit: 47,

  // Functions
  term: 215,
  oddSeries: 330,
  log: 700,
  exp: 600,
  power: 330,
  sin: 620,
  tan: 560,
  atn: 110,
  rnd: 170,
  rndNext: 220,

  // Expressions
  expression: 135,
  number: 25,
  pi: 190,
  group: 230,
  operator: 335,
  unary: 300,
  relation: 130,
  secondSign: 55,
  subtract: 20,
  logic: 230,
  not: 60,
  function: 340,
  toInteger: 35,
  toByte: 95,
  toAddress: 50,
  peek: 70,
  fn: 900,
  clock: 80,
  clockText: 1300,
  setClock: 5500,

  // Variables and arrays
  variable: 255,
  nameCharacter: 55,
  nameSuffix: 45,
  variablePassed: 33,
  sameInitial: 13,
  fetchNumber: 165,
  fetchInteger: 95,
  fetchString: 95,
  storeNumber: 95,
  storeInteger: 75,
  newVariable: 270,
  movedByte: 16,
  element: 600,
  subscript: 230,
  laterSubscript: 380,
  offsetBit: 17,
  arrayPassed: 48,
  newArray: 600,
  clearedByte: 11,

  // Strings
  text: 290,
  textCharacter: 22,
  newString: 70,
  copy: 30,
  copiedByte: 18,
  join: 520,
  storeString: 125,
  storeCopy: 110,
  compareStrings: 170,
  comparedByte: 20,
  measure: 110,
  chr: 90,
  slice: 420,
  sliceLength: 80,
  str: 170,
  val: 220,
  collect: 100,
  collectedString: 260,
  variableInspected: 52,
  descriptorInspected: 75,
  emptyInspected: 45,
  arrayInspected: 75,

  // Statements
  let: 90,
  letWord: 50,
  if: 110,
  then: 80,
  goto: 110,
  gosub: 110,
  return: 100,
  on: 40,
  onPassed: 55,
  for: 560,
  step: 60,
  next: 430,
  nextNamed: 20,
  loopEnd: 10,
  framePassed: 35,
  poke: 100,
  waitRound: 14,
  sys: 110,
  romCall: 20,
  unpack: 70,
  def: 300,
  clr: 120,
  read: 290,
  readString: 200,
  dataSearch: 60,
  get: 80,
  print: 40,
  printItem: 150,
  printSeparator: 70,
  printNumber: 150,
  printedByte: 45,
  tab: 150,
  comma: 60,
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
