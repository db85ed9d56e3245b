export const APPLICATION_ID = '100000000000000001';
export const PERMISSIONS = {
    manageChannels: 1n << 4n,
    viewChannel: 1n << 10n,
    sendMessages: 1n << 11n,
    embedLinks: 1n << 14n,
    attachFiles: 1n << 15n,
    sendMessagesInThreads: 1n << 38n,
};
export const USUAL_PERMISSIONS = Object.values(PERMISSIONS).reduce((all, bit) => all | bit) & ~PERMISSIONS.manageChannels;
const DISCORD_EPOCH = 1_420_070_400_000;
let lastId = 0n;
/** Grows with time like Discord's own, so none repeats after a restart. */
export function snowflake() {
    const now = BigInt(Date.now() - DISCORD_EPOCH) << 22n;
    lastId = now > lastId ? now : lastId + 1n;
    return String(lastId);
}
export class ApiError extends Error {
    status;
    code;
    constructor(status, code, message) {
        super(message);
        this.status = status;
        this.code = code;
    }
}
export const invalid = (problem) => new ApiError(400, 50035, `Invalid Form Body: ${problem}`);
/** A map that forgets its oldest entries, so that a long run stays small. */
export class Recent extends Map {
    capacity;
    oldest = this.keys();
    constructor(capacity) {
        super();
        this.capacity = capacity;
    }
    set(key, value) {
        super.set(key, value);
        // A live iterator, because starting a new one has to skip every deleted entry again.
        if (this.size > this.capacity)
            this.delete(this.oldest.next().value ?? key);
        return this;
    }
}
