/**
 * T-states that the original spends on each piece of work, fitted to the original ROMs in a reference emulator.
 * They are averages over the frame, as the SCLD delays the processor only while it draws the picture.
 */
export const COST = {
  interrupt: 950,
  /** Added to an interrupt while a key is down. */
  heldKey: 500,
  /** The pause before each repeat of DELETE, which the original makes inside the interrupt. */
  deleteRepeat: 520_000,
  inkey: 750,

  selectStream: 500,
  /** Added for the screen's two channels. */
  selectScreen: 100,
  temporaryColours: 190,
  permanentColours: 150,
  border: 120,
  openStream: 1500,
  closeStream: 600,

  glyph: 1900,
  blockGraphic: 450,
  /** Added at the start of a row. */
  newRow: 520,
  enter: 1400,
  backspace: 900,
  control: 600,
  operand: 300,
  colour: 650,
  at: 850,
  tab: 600,
  tabSpace: 90,
  token: 500,
  /** For each letter of the keywords that the original passes on its way to the one it wants. */
  tokenSearch: 35,
  tokenLetter: 130,
  stringByte: 80,
  number: 900,
  printerRow: 11_000,
  copyScreen: 45_000,

  clear: 3000,
  clearRow: 7700,
  clearLower: 1500,
  scroll: 12_000,
  scrollRow: 7700,
  screenCharacter: 400,
  /** For each character that SCREEN$ tries first. */
  screenCharacterTried: 160,
  screenCharacterLine: 55,
  attribute: 100,
  endInput: 500,

  listLine: 1500,
  listCharacter: 620,
  lineSearch: 370,
  automaticListing: 1500,
  key: 1200,
  redraw: 2500,
  cursor: 400,
  moveRoom: 2600,
  moveByte: 26,
  newProgram: 5_900_000,
} as const;
