export default {
  // Pages that a visitor has left are hidden and kept, so the back button returns to them.
  cacheComponents: true,
  partialPrefetching: true,
  turbopack: { root: import.meta.dirname },
};
