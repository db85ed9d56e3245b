import { createRequire } from 'node:module';
import { setImmediate as breathe } from 'node:timers/promises';
import { clip } from '../../text/prose.js';
import { lanes } from '../lanes.js';
import { COLOURS } from '../message.js';
/** A phone shows a chart at about half this width, which sets the size of its type. */
export const WIDTH = 720;
export const INK = { text: '#f2f3f5', faint: '#b5bac1', grid: '#4e5058' };
// Opaque, so that a chart reads the same in Discord's dark and light themes.
const BACKGROUND = '#232428';
export const colourOf = (tone) => `#${COLOURS[tone].toString(16)}`;
export class Pen {
    context;
    constructor(context) {
        this.context = context;
        context.font = '24px Tableside, sans-serif';
        context.textBaseline = 'middle';
    }
    box(x, y, width, height, colour) {
        this.context.fillStyle = colour;
        this.context.fillRect(x, y, width, height);
    }
    write(text, x, y, align = 'left', colour = INK.text) {
        this.context.fillStyle = colour;
        this.context.textAlign = align;
        this.context.fillText(text, x, y);
    }
    widthOf(text) {
        return this.context.measureText(text).width;
    }
    /** Coloured keys, wrapped to the chart's width. Returns the y below them. */
    legend(keys, top) {
        let [x, y] = [24, top];
        for (const { label, colour } of keys) {
            const width = 28 + this.widthOf(label);
            if (x > 24 && x + width > WIDTH - 16)
                [x, y] = [24, y + 34];
            this.box(x, y - 10, 20, 20, colour);
            this.write(label, x + 28, y);
            x += width + 26;
        }
        return y + 20;
    }
}
// Loaded on first use: a bot that draws no chart saves its memory and start-up time.
let library;
export async function chartFile(name, altText, { height, draw }) {
    library ??= import('@napi-rs/canvas').then((canvas) => {
        canvas.GlobalFonts.registerFromPath(createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf'), 'Tableside');
        // Loading and drawing in one stretch would hold others up for too long.
        return breathe(canvas);
    });
    const leave = await lanes.enter('charts');
    try {
        const canvas = (await library).createCanvas(WIDTH, height);
        const pen = new Pen(canvas.getContext('2d'));
        pen.box(0, 0, WIDTH, height, BACKGROUND);
        draw(pen);
        return { name, data: await canvas.encode('png'), contentType: 'image/png', description: clip(altText, 1024) };
    }
    finally {
        leave();
    }
}
