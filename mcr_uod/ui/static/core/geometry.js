// Boxes as [x1, y1, x2, y2].

export const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

export const area = ([x1, y1, x2, y2]) => Math.max(0, x2 - x1) * Math.max(0, y2 - y1);

export const ordered = ([x1, y1, x2, y2]) => [Math.min(x1, x2), Math.min(y1, y2), Math.max(x1, x2), Math.max(y1, y2)];

export const centre = ([x1, y1, x2, y2]) => [(x1 + x2) / 2, (y1 + y2) / 2];

export const contains = ([x1, y1, x2, y2], [x, y], margin = 0) =>
  x >= x1 - margin && x <= x2 + margin && y >= y1 - margin && y <= y2 + margin;

export function iou(a, b) {
  const shared = area([Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])]);
  return shared / (area(a) + area(b) - shared || 1);
}

export const clipped = (xyxy, { width, height }) => xyxy.map((value, i) => clamp(value, 0, i % 2 ? height : width));

/** Moved by (dx, dy), but no further than the picture's edge. */
export function shifted([x1, y1, x2, y2], dx, dy, { width, height }) {
  dx = clamp(dx, -x1, width - x2);
  dy = clamp(dy, -y1, height - y2);
  return [x1 + dx, y1 + dy, x2 + dx, y2 + dy];
}
