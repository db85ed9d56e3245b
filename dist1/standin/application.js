import { leavesOf } from './command-line.js';
import { commandsSchema } from './command-rules.js';
import { checked } from './message-rules.js';
import { APPLICATION_ID, ApiError } from './world.js';
const ENTRY_POINT = 4;
/** An app as the Developer Portal has it, starting with the settings of a new one. */
export class Application {
    id = APPLICATION_ID;
    /** What its Add App button asks a server for. */
    installScopes = ['applications.commands'];
    interactionsEndpoint = null;
    hasActivities = false;
    commands = [];
    leaves = [];
    get described() {
        return {
            id: this.id,
            interactions_endpoint_url: this.interactionsEndpoint,
            integration_types_config: {
                0: { oauth2_install_params: { scopes: this.installScopes, permissions: '0' } },
                1: { oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } },
            },
        };
    }
    get listed() {
        const launch = { id: '1', type: ENTRY_POINT, name: 'launch', description: 'Launch an activity', handler: 2 };
        return this.hasActivities ? [...this.commands, launch] : this.commands;
    }
    register(commands) {
        this.commands = commands;
        this.leaves = leavesOf(commands);
    }
    overwrite(body) {
        const sent = body;
        const commands = sent.filter(({ type }) => type !== ENTRY_POINT);
        if (this.hasActivities && commands.length === sent.length) {
            throw new ApiError(400, 50240, "A bulk update cannot remove the app's Entry Point command");
        }
        this.register(checked(commandsSchema, commands));
        return this.listed;
    }
}
