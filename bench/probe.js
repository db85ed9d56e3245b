// Loaded into each bot under test, so that the benchmark can ask what it has used.
// Sampled, because the system's own peak figure is inherited from the process that started this one.
let peak = 0;
setInterval(() => {
  peak = Math.max(peak, process.memoryUsage.rss());
}, 50).unref();

process.on('message', () => {
  const { user, system } = process.cpuUsage();
  process.send({
    cpuMicroseconds: user + system,
    megabytes: process.memoryUsage.rss() / 2 ** 20,
    peakMegabytes: peak / 2 ** 20,
  });
});
process.on('disconnect', () => process.exit());
