export interface Size {
  width: number;
  height: number;
}

/** The narrowest that the border may be cut, in the machine's pixels. */
const LEAST_BORDER = 12;
/** Even pixels are worth this much of the display window's size. */
const LEAST_SHARE = 0.8;
/** The border is widened by up to this much to meet the sides of the room. */
const MOST_STRETCH = 1.25;

/**
 * How to show a frame in a room: how many of the monitor's pixels go to one of the machine's, and the picture's size.
 * A fraction makes the pixels uneven, so where it can, the border is cut or widened to give a whole number.
 */
export function fit(room: Size, frame: Size, displayWindow: Size): Size & { scale: number } {
  const most = (width: number, height: number): number => Math.min(room.width / width, room.height / height);
  const exact = most(frame.width, frame.height);
  const whole = Math.floor(most(displayWindow.width + 2 * LEAST_BORDER, displayWindow.height + 2 * LEAST_BORDER));
  const even = Math.min(whole, Math.round(exact));
  const scale = even >= exact * LEAST_SHARE ? even : exact;
  const cover = Math.max(scale, exact);
  const width = room.width <= frame.width * cover * MOST_STRETCH ? room.width : frame.width * cover;
  return { scale, width, height: Math.min(room.height, frame.height * cover) };
}
