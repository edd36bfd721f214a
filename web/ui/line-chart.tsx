import './line-chart.css';
import { useLayoutEffect, useRef, useState, type ReactNode, type RefObject } from 'react';
import { nearnessTo, roundTicks, spreadLabels, wrapLabel } from './chart-layout.ts';

export interface Series {
  name: string;
  /** One for each column; null where there is none. */
  values: (number | null)[];
  isHighlighted: boolean;
}

interface LineChartProps {
  /** Read out in place of the picture. */
  summary: string;
  columnTitle: string;
  columns: string[];
  series: Series[];
  /** Drawn as a line, with the side under it shaded. */
  limit: { name: string; value: number };
  /** Kept on the axis, so that it holds still while the first values arrive. */
  anchor: number;
  format: (value: number) => string;
}

// Sizes in pixels: the chart is drawn at its real size so that its text never shrinks.
const MARGIN = { top: 12, bottom: 28 };
const CHARACTER_WIDTH = 7;
const INSET = 12;
const LINE_HEIGHT = 12;
const LABEL_GAP = 4;
const MAX_LABEL_SHARE_OF_WIDTH = 0.27;
const MAX_LABELLED_SERIES = 6;

function useSize(element: RefObject<HTMLElement | null>): DOMRectReadOnly | undefined {
  const [size, setSize] = useState<DOMRectReadOnly>();
  useLayoutEffect(() => {
    const observer = new ResizeObserver(([entry]) => setSize(entry?.contentRect));
    if (element.current) observer.observe(element.current);
    return () => observer.disconnect();
  }, [element]);
  return size;
}

export function LineChart(chart: LineChartProps): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  const size = useSize(frame);
  const { limit, format } = chart;
  const knownIn = ({ values }: Series): number[] => values.filter((value) => value !== null);
  const isNear = nearnessTo(chart.series.flatMap((each) => knownIn(each).slice(0, 1)));
  const near = chart.series.filter((each) => knownIn(each).some(isNear));
  // The axis starts under the limit, so that there is a band to shade.
  const marks = [limit.value - 1, limit.value, chart.anchor].filter(isNear);
  const ticks = roundTicks([...near.flatMap(knownIn), ...marks], 6);
  const isLimitShown = limit.value >= Math.min(...ticks) && limit.value <= Math.max(...ticks);
  const offChart = [
    ...chart.series.filter((each) => !near.includes(each)),
    ...(isLimitShown ? [] : [{ name: limit.name, values: [limit.value], isHighlighted: false }]),
  ].flatMap((each) =>
    knownIn(each)
      .slice(-1)
      .map((value) => `${each.name} at ${format(value)}`),
  );
  return (
    <>
      <div className="chart" ref={frame}>
        {size && (
          <Plot
            {...chart}
            series={near}
            ticks={ticks}
            isLimitShown={isLimitShown}
            width={size.width}
            height={size.height}
          />
        )}
      </div>
      {offChart.length > 0 && <p className="hint">Off the chart: {offChart.join(', ')}.</p>}
      <ValueTable {...chart} />
    </>
  );
}

interface PlotProps extends LineChartProps {
  ticks: number[];
  isLimitShown: boolean;
  width: number;
  height: number;
}

function Plot(plot: PlotProps): ReactNode {
  const { summary, columnTitle, columns, series, limit, ticks, isLimitShown, format, width, height } = plot;
  const [low, high] = [Math.min(...ticks), Math.max(...ticks)];
  const left = Math.max(...ticks.map((tick) => format(tick).length)) * CHARACTER_WIDTH + INSET;
  const longestName = Math.max(...[limit, ...series].map(({ name }) => name.length));
  const labelLength = Math.min(longestName, Math.floor((width * MAX_LABEL_SHARE_OF_WIDTH) / CHARACTER_WIDTH));
  const [right, bottom] = [width - labelLength * CHARACTER_WIDTH - INSET, height - MARGIN.bottom];
  const isCrowded = series.length > MAX_LABELLED_SERIES;
  const columnWidth = (right - left - 2 * INSET) / Math.max(1, columns.length - 1);
  const xOf = (column: number): number => left + INSET + column * columnWidth;
  const yOf = (value: number): number => bottom - ((value - low) / (high - low)) * (bottom - MARGIN.top);
  const limitY = yOf(Math.min(high, Math.max(low, limit.value)));

  const lines = series
    .toSorted((first, second) => Number(first.isHighlighted) - Number(second.isHighlighted))
    .map(({ name, values, isHighlighted }) => ({
      name,
      className: isHighlighted ? 'series highlighted' : 'series',
      isLabelled: isHighlighted || !isCrowded,
      points: values.flatMap((value, column) =>
        value === null ? [] : [{ x: xOf(column), y: yOf(value), value }],
      ),
    }));
  const ends = lines.flatMap(({ name, className, isLabelled, points }) => {
    const end = points.at(-1);
    return end && isLabelled ? [{ name, className, end, y: end.y }] : [];
  });
  const limitEnd = { name: limit.name, className: 'limit', end: { x: right, y: limitY }, y: limitY };
  const named = (isLimitShown ? [...ends, limitEnd] : ends).map((end) => ({
    ...end,
    rows: wrapLabel(end.name, labelLength),
  }));
  const labelHeight = Math.max(1, ...named.map(({ rows }) => rows.length)) * LINE_HEIGHT;
  const labels = spreadLabels(named, labelHeight + LABEL_GAP, bottom);

  return (
    <svg className={isCrowded ? 'crowded' : undefined} width={width} height={height} aria-label={summary}>
      <rect
        className="within-limit"
        x={left}
        y={limitY}
        width={Math.max(0, right - left)}
        height={bottom - limitY}
      />
      {ticks.map((tick) => (
        <g key={tick} transform={`translate(0 ${yOf(tick)})`}>
          <line className="grid" x1={left} x2={right} />
          <text x={left - 8} dy="0.35em" textAnchor="end">
            {format(tick)}
          </text>
        </g>
      ))}
      <text x={left - 8} y={height - 4} textAnchor="end">
        {columnTitle}
      </text>
      {columns.map((column, index) => (
        <text key={column} x={xOf(index)} y={height - 4} textAnchor="middle">
          {column}
        </text>
      ))}
      {isLimitShown && <line className="limit" x1={left} x2={right} y1={limitY} y2={limitY} />}
      {labels.map(({ name, className, end, y, rows }) => (
        <g key={`${className}/${name}`} className={className}>
          <path className="pointer" d={`M${end.x} ${end.y}H${right - 4}L${right + 5} ${y}`} />
          <text className="label">
            {rows.map((row, place) => (
              <tspan
                key={`${place}/${row}`}
                x={right + 8}
                y={y + (place - (rows.length - 1) / 2) * LINE_HEIGHT}
                dy="0.35em"
              >
                {row}
              </tspan>
            ))}
          </text>
        </g>
      ))}
      {lines.map(({ name, className, points }) => (
        <g key={name} className={className}>
          <polyline points={points.map(({ x, y }) => `${x},${y}`).join(' ')} />
          {points.map(({ x, y, value }) => (
            <circle key={x} cx={x} cy={y} r="3.5">
              <title>{`${name}: ${format(value)}`}</title>
            </circle>
          ))}
        </g>
      ))}
    </svg>
  );
}

function ValueTable({ columnTitle, columns, series, format }: LineChartProps): ReactNode {
  return (
    <details>
      <summary>Show as a table</summary>
      <table className="chart-table">
        <thead>
          <tr>
            <th scope="col">{columnTitle}</th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {series.map(({ name, values }) => (
            <tr key={name}>
              <th scope="row">{name}</th>
              {values.map((value, index) => (
                <td key={columns[index]}>{value === null ? '–' : format(value)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </details>
  );
}
