// Loaded into each bot under test, so that the benchmark can ask what it has used.
// Sampled, because the system's own peak figure is inherited from the process that started this one.
let peak = 0;
setInterval(() => {
  peak = Math.max(peak, process.memoryUsage.rss());
}, 50).unref();

// The longest that the event loop has been busy at a stretch. Time in which another process had the CPU is left out.
let longestBusy = 0;
function watchEventLoop() {
  let [wall, cpu] = [performance.now(), process.cpuUsage()];
  setInterval(() => {
    const { user, system } = process.cpuUsage(cpu);
    longestBusy = Math.max(longestBusy, Math.min(performance.now() - wall, (user + system) / 1000));
    [wall, cpu] = [performance.now(), process.cpuUsage()];
  }, 1).unref();
}

process.on('message', (question) => {
  if (question === 'watch') watchEventLoop();
  const { user, system } = process.cpuUsage();
  process.send({
    cpuMicroseconds: user + system,
    megabytes: process.memoryUsage.rss() / 2 ** 20,
    peakMegabytes: peak / 2 ** 20,
    longestBusy,
  });
  if (question === 'reset') [peak, longestBusy] = [process.memoryUsage.rss(), 0];
});
process.on('disconnect', () => process.exit());
