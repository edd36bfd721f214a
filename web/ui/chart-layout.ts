/** Round values, about `count` of them, whose range holds every one of `values`. */
export function roundTicks(values: number[], count: number): number[] {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const roughStep = Math.max(1, (high - low || high / 10) / count);
  const magnitude = 10 ** Math.floor(Math.log10(roughStep));
  const step = magnitude * ([1, 2, 5].find((factor) => factor * magnitude >= roughStep) ?? 10);
  const first = Math.floor(low / step);
  const last = Math.max(first + 1, Math.ceil(high / step));
  return Array.from({ length: last - first + 1 }, (_, index) => (first + index) * step);
}

/** Moves labels until they are `gap` apart and none is past `maxY`, keeping their order from the top. */
export function spreadLabels<Label extends { y: number }>(
  labels: Label[],
  gap: number,
  maxY: number,
): Label[] {
  let previousY = -Infinity;
  return labels
    .toSorted((first, second) => first.y - second.y)
    .map((label, index) => {
      const roomForRest = (labels.length - 1 - index) * gap;
      previousY = Math.min(Math.max(label.y, previousY + gap), maxY - roomForRest);
      return { ...label, y: previousY };
    });
}

function shorten(name: string, maxLength: number): string {
  const letters = Array.from(name);
  return letters.length > maxLength ? `${letters.slice(0, maxLength - 1).join('')}…` : name;
}

/** A name on one line, or on two that are broken between words. Only what still does not fit is cut. */
export function wrapLabel(name: string, maxLength: number): string[] {
  const space = name.length > maxLength ? name.lastIndexOf(' ', maxLength) : -1;
  const lines = space > 0 ? [name.slice(0, space), name.slice(space + 1)] : [name];
  return lines.map((line) => shorten(line, maxLength));
}

/** Anything further than this factor from the middle series would flatten the rest. */
const NEAR = 1.35;

/** Whether a value belongs on the axis, going by the first value of each series. */
export function nearnessTo(firstValues: number[]): (value: number) => boolean {
  const middle = firstValues.toSorted((first, second) => first - second)[
    Math.floor((firstValues.length - 1) / 2)
  ];
  return (value) => middle === undefined || (value >= middle / NEAR && value <= middle * NEAR);
}
