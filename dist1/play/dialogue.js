import { own } from '../text/names.js';
import { Question, refuse } from '../text/refusal.js';
/**
 * A command's exchange with its caller. A question stops the command, which is put by with `kept`, and later runs
 * again from the start with all of that among its answers.
 */
export class Dialogue {
    answers;
    fields;
    kept;
    /** The people whom the command is about. What is put by goes when any of them has their data deleted. */
    concerns = new Set();
    /** `fields` is what the command's form came back with, once it has. */
    constructor(answers = {}, fields) {
        this.answers = answers;
        this.fields = fields;
        this.kept = { ...answers };
    }
    /** For characters whose names may be put by with the command, as in a form's title or menu. */
    concern(...characters) {
        for (const { ownerId } of characters)
            if (ownerId !== null)
                this.concerns.add(ownerId);
    }
    /** What was answered or kept in an earlier run. */
    answer(key) {
        return own(this.answers, key)?.toString();
    }
    /** Holds on to something that was taken for granted, such as the active character, for the next run. */
    keep(key, value) {
        this.kept[key] = value;
    }
    /** Refuses to carry on if what was typed has come to mean something else since the question was asked. */
    requireSame(key, value) {
        if ((this.answer(key) ?? value) !== value)
            refuse('stale', 'What this was for has changed since. Run the command again.');
        this.keep(key, value);
    }
    /** The caller's choice. Until there is one, this throws. */
    ask(key, prompt, choices) {
        const answer = this.answer(key);
        if (answer === undefined)
            throw new Question(key, prompt, choices);
        return answer;
    }
    /** `what` names the exact thing, so that a late press can't confirm something else. */
    confirm(what, prompt, button) {
        this.ask(`confirm ${what}`, prompt, [{ name: button, value: 'yes' }]);
    }
}
