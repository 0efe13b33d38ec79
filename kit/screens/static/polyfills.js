// What the libraries need and the oldest supported browsers lack.

// anywidget calls this for every view. It came with Safari 17.4 and Chrome 116.
// eslint-disable-next-line no-restricted-properties
AbortSignal.any ??= (signals) => {
  const either = new AbortController();
  for (const signal of signals) {
    if (signal.aborted) either.abort(signal.reason);
    signal.addEventListener("abort", () => either.abort(signal.reason), { signal: either.signal });
  }
  return either.signal;
};
