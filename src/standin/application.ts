import { type Leaf, leavesOf } from './command-line.ts';
import { commandsSchema, type Registered } from './command-rules.ts';
import { checked } from './message-rules.ts';
import { APPLICATION_ID, ApiError } from './world.ts';

const ENTRY_POINT = 4;

/** An app as the Developer Portal has it, starting with the settings of a new one. */
export class Application {
  id = APPLICATION_ID;
  /** What its Add App button asks a server for. */
  installScopes = ['applications.commands'];
  interactionsEndpoint: string | null = null;
  hasActivities = false;
  commands: Registered[] = [];
  leaves: Leaf[] = [];

  get described(): object {
    return {
      id: this.id,
      interactions_endpoint_url: this.interactionsEndpoint,
      integration_types_config: {
        0: { oauth2_install_params: { scopes: this.installScopes, permissions: '0' } },
        1: { oauth2_install_params: { scopes: ['applications.commands'], permissions: '0' } },
      },
    };
  }

  get listed(): object[] {
    const launch = { id: '1', type: ENTRY_POINT, name: 'launch', description: 'Launch an activity', handler: 2 };
    return this.hasActivities ? [...this.commands, launch] : this.commands;
  }

  register(commands: Registered[]): void {
    this.commands = commands;
    this.leaves = leavesOf(commands);
  }

  overwrite(body: unknown): object[] {
    const sent = body as Readonly<{ type?: number }>[];
    const commands = sent.filter(({ type }) => type !== ENTRY_POINT);
    if (this.hasActivities && commands.length === sent.length) {
      throw new ApiError(400, 50240, "A bulk update cannot remove the app's Entry Point command");
    }
    this.register(checked(commandsSchema, commands));
    return this.listed;
  }
}
