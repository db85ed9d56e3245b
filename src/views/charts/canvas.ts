import { createRequire } from 'node:module';
import { setImmediate as breathe } from 'node:timers/promises';
import type { Canvas, SKRSContext2D } from '@napi-rs/canvas';
import type { Tone } from '../../rules/roll-rules.ts';
import { clip } from '../../text/prose.ts';
import { lanes } from '../lanes.ts';
import { COLOURS, type File } from '../message.ts';

/** A phone shows a chart at about half this width, which sets the size of its type. */
export const WIDTH = 720;
export const INK = { text: '#f2f3f5', faint: '#b5bac1', grid: '#4e5058' } as const;
// Opaque, so that a chart reads the same in Discord's dark and light themes.
const BACKGROUND = '#232428';

export const colourOf = (tone: Tone | 'plain'): string => `#${COLOURS[tone].toString(16)}`;

export type Drawing = Readonly<{ height: number; draw(pen: Pen): void }>;

export class Pen {
  constructor(private readonly context: SKRSContext2D) {
    context.font = '24px Tableside, sans-serif';
    context.textBaseline = 'middle';
  }

  box(x: number, y: number, width: number, height: number, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fillRect(x, y, width, height);
  }

  write(
    text: string,
    x: number,
    y: number,
    align: 'left' | 'center' | 'right' = 'left',
    colour: string = INK.text,
  ): void {
    this.context.fillStyle = colour;
    this.context.textAlign = align;
    this.context.fillText(text, x, y);
  }

  widthOf(text: string): number {
    return this.context.measureText(text).width;
  }

  /** Coloured keys, wrapped to the chart's width. Returns the y below them. */
  legend(keys: readonly Readonly<{ label: string; colour: string }>[], top: number): number {
    let [x, y] = [24, top];
    for (const { label, colour } of keys) {
      const width = 28 + this.widthOf(label);
      if (x > 24 && x + width > WIDTH - 16) [x, y] = [24, y + 34];
      this.box(x, y - 10, 20, 20, colour);
      this.write(label, x + 28, y);
      x += width + 26;
    }
    return y + 20;
  }
}

/** One serves every chart, since a canvas's pixels are freed only when it is resized or, much later, collected. */
async function loadCanvas(): Promise<Canvas> {
  const { createCanvas, GlobalFonts } = await import('@napi-rs/canvas');
  const font = createRequire(import.meta.url).resolve('dejavu-fonts-ttf/ttf/DejaVuSans.ttf');
  GlobalFonts.registerFromPath(font, 'Tableside');
  // Loading and drawing in one stretch would hold others up for too long.
  return breathe(createCanvas(WIDTH, 1));
}

// Loaded on first use: a bot that draws no chart saves its memory and start-up time.
let loaded: Promise<Canvas> | undefined;

export async function chartFile(name: string, altText: string, { height, draw }: Drawing): Promise<File> {
  loaded ??= loadCanvas();
  const leave = await lanes.enter('charts');
  try {
    const canvas = await loaded;
    canvas.height = height;
    const pen = new Pen(canvas.getContext('2d'));
    pen.box(0, 0, WIDTH, height, BACKGROUND);
    draw(pen);
    return { name, data: await canvas.encode('png'), contentType: 'image/png', description: clip(altText, 1024) };
  } finally {
    leave();
  }
}
