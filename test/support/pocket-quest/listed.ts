import { games } from '../../../src/games/registry.ts';
import { pocketQuest } from './index.ts';

// A game is its own folder and one entry in this list.
games.push(pocketQuest);
