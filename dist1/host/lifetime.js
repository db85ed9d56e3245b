import { closeSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
/** Under the ten seconds that Docker allows between SIGTERM and SIGKILL. */
const GRACE = 8000;
/** Runs until SIGTERM, Ctrl-C or the closing of its terminal, or until `run` fails, and then calls `stop`. */
export async function runUntilStopped(run, stop) {
    // Not `once`: npm passes on a Ctrl-C that this process also gets, and the second must not cut the shutdown short.
    const signalled = new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve).on('SIGHUP', resolve));
    process.once('SIGHUP', () => process.once('exit', letGoOfTerminal));
    try {
        await Promise.race([signalled, run().then(() => signalled)]);
    }
    finally {
        await Promise.race([stop(), sleep(GRACE)]);
    }
}
/** As it exits, Node restores the settings of a terminal that it still holds, and aborts if that has gone. */
function letGoOfTerminal() {
    for (const descriptor of [0, 1, 2])
        closeSync(descriptor);
}
