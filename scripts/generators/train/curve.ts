const WIDTH = 340;
const HEIGHT = 150;

/** The learning curves side by side, as an SVG picture. Each starts with the untrained ace. */
export function drawCurves(curves: ReadonlyMap<string, readonly number[]>): string {
  const panels = [...curves].map(([game, values], panel) => {
    const [low, high] = [Math.min(...values), Math.max(...values)];
    const points = values.map((value, index) =>
      [(WIDTH * index) / (values.length - 1), (HEIGHT * (high - value)) / (high - low)].map(Math.round).join(),
    );
    return `<g transform="translate(${70 + panel * (WIDTH + 90)} 44)">
    <text y="-18" fill="#ffc740">${game}: fitness on held-out episodes</text>
    <path d="M0 0V${HEIGHT}H${WIDTH}" fill="none" stroke="#4a5070"/>
    <polyline points="${points.join(' ')}" fill="none" stroke="#3dfc7a" stroke-width="2"/>
    <text x="-8" y="4" text-anchor="end">${Math.round(high)}</text>
    <text x="-8" y="${HEIGHT + 4}" text-anchor="end">${Math.round(low)}</text>
    <text y="${HEIGHT + 20}">untrained</text>
    <text x="${WIDTH}" y="${HEIGHT + 20}" text-anchor="end">generation ${values.length - 1}</text>
  </g>`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${curves.size * (WIDTH + 90) + 10} ${HEIGHT + 80}" font-family="monospace" font-size="13" fill="#c9cee4">
  <title>Learning curves</title>
  <rect width="100%" height="100%" rx="8" fill="#07080d"/>
  ${panels.join('\n  ')}
</svg>
`;
}
