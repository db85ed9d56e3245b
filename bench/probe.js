// Loaded into each bot under test, so that the benchmark can ask what it has used.
process.on('message', () => {
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed } = process.memoryUsage();
  process.send({
    cpuMicroseconds: user + system,
    megabytes: rss / 2 ** 20,
    heapMegabytes: heapUsed / 2 ** 20,
    peakMegabytes: process.resourceUsage().maxRSS / 1024,
  });
});
process.on('disconnect', () => process.exit());
