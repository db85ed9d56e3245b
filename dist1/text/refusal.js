import { DiceError } from '../dice/index.js';
/** A "no" for the user, in prose. Whatever raised it is rolled back. */
export class Refusal extends Error {
    problems;
    wayOn;
    code;
    /** `wayOn` is an answer with which the command would go ahead all the same. */
    constructor(problems, wayOn) {
        super(problems.map(({ text }) => text).join('\n'));
        this.problems = problems;
        this.wayOn = wayOn;
        this.code = problems[0]?.code ?? 'invalid';
    }
}
export function refuse(code, ...texts) {
    throw new Refusal(texts.map((text) => ({ code, text })));
}
export const isRefusal = (error) => error instanceof Refusal || error instanceof DiceError;
export const refusalCodeOf = (error) => error instanceof Refusal ? error.code : 'invalid';
/** The result, or nothing where it would be refused. */
export function unlessRefused(attempt) {
    try {
        return attempt();
    }
    catch (error) {
        if (isRefusal(error))
            return undefined;
        throw error;
    }
}
/** Collects refusals, so that one answer can name them all. */
export class Problems {
    found = new Map();
    get count() {
        return this.found.size;
    }
    get all() {
        return [...this.found.values()];
    }
    add(code, ...texts) {
        this.addAll(texts.map((text) => ({ code, text })));
    }
    addAll(problems) {
        for (const problem of problems)
            this.found.set(problem.text, problem);
    }
    attempt(work, prefix = '') {
        try {
            return work();
        }
        catch (error) {
            if (!(error instanceof Refusal))
                throw error;
            this.addAll(error.problems.map((problem) => ({ ...problem, text: prefix + problem.text })));
            return undefined;
        }
    }
    refuseIfAny() {
        if (this.found.size > 0)
            throw new Refusal(this.all);
    }
}
/** Something only the user can decide. The command runs again with the answer under `key`. */
export class Question extends Error {
    key;
    choices;
    constructor(key, prompt, choices) {
        super(prompt);
        this.key = key;
        this.choices = choices;
    }
}
