// Makes answers, pushes and effects late, to show up a test that wins its races by luck.
(() => {
  // Some tests stop the page's own clock.
  const later = setTimeout;
  const pause = () => new Promise((done) => later(done, Math.random() * LAG_MS));

  const fetchAtOnce = fetch;
  window.fetch = async (...request) => {
    await pause();
    return fetchAtOnce(...request).finally(pause);
  };

  const onmessage = Object.getOwnPropertyDescriptor(WebSocket.prototype, "onmessage");
  Object.defineProperty(WebSocket.prototype, "onmessage", {
    set(listener) {
      let inOrder = Promise.resolve();
      this.listener = listener;
      onmessage.set.call(this, (event) => {
        inOrder = Promise.all([inOrder, pause()]).then(() => this.listener?.(event));
      });
    },
  });

  // Preact runs its effects after the next frame.
  const nextFrame = requestAnimationFrame;
  window.requestAnimationFrame = (draw) => nextFrame((time) => pause().then(() => draw(time)));
})();
