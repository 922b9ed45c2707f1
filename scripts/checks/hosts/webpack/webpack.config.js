export default {
  entry: { component: './component.js', element: './element.js' },
  // three's chunk, which loads late, is over the size that webpack warns at.
  performance: { maxAssetSize: 750_000 },
};
