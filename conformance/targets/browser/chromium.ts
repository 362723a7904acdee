/** Starts the user's own Chromium, headless, with software WebGL. */
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import type { Browser } from 'playwright-core';
import { messageOf, UsageError } from '../../user-error.js';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome'];
const FLAGS = [
  '--use-angle=swiftshader',
  '--enable-unsafe-swiftshader',
  '--disable-background-networking',
  '--disable-quic',
  '--disable-gpu-process-crash-limit',
  '--disable-domain-blocking-for-3d-apis',
];

export function findChromium(): string | undefined {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return (
    process.env.CHROME_PATH ||
    NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path))
  );
}

export async function launchChromium(): Promise<Browser> {
  const { chromium } = await import('playwright-core').catch(() => {
    throw new UsageError(
      'Browser targets need the optional package playwright-core (npm install playwright-core)',
    );
  });
  const executablePath = findChromium();
  try {
    // Playwright knows where Chrome is installed on Windows and macOS. Signals are the caller's to handle.
    return await chromium.launch({
      ...(executablePath ? { executablePath } : { channel: 'chrome' }),
      args: FLAGS,
      handleSIGINT: false,
      handleSIGTERM: false,
      handleSIGHUP: false,
    });
  } catch (error) {
    throw new UsageError(
      `Cannot start Chromium; install it, or set CHROME_PATH. ${messageOf(error).split('\n')[0]}`,
    );
  }
}
