/** Work that takes much memory goes through a lane, one piece at a time and in the order of arrival. */
class Lanes {
    lastIn = new Map();
    /** Resolves once the lane is free, to the function that frees it again. */
    async enter(lane) {
        const ahead = this.lastIn.get(lane);
        let free = () => { };
        const freed = new Promise((resolve) => {
            free = resolve;
        });
        this.lastIn.set(lane, freed);
        await ahead;
        return () => {
            if (this.lastIn.get(lane) === freed)
                this.lastIn.delete(lane);
            free();
        };
    }
}
export const lanes = new Lanes();
