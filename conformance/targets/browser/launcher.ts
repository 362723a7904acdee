/** Hosts a target in headless Chromium. Each host has a browser context, and so a renderer process, of its own. */
import { basename, dirname } from 'node:path';
import type { Browser } from 'playwright-core';
import { decode, encode } from '../../program/codec.js';
import { messageOf } from '../../user-error.js';
import type { Host, Launcher, Listener, Reply } from '../protocol.js';
import { launchChromium } from './chromium.js';
import { answer, ORIGIN, PAGE_SCRIPT } from './files.js';

type Kind = 'browser' | 'emscripten';

function launchPage(browser: Browser, kind: Kind, path: string, listener: Listener): Host {
  let isListening = true;
  const notFound: string[] = [];
  const lose = (how: string): void => {
    if (isListening) listener.onLoss(how);
    isListening = false;
  };
  const hear = (reply: Reply): void => {
    if (reply.kind === 'refused' && notFound.length > 0)
      reply.message += ` (${notFound.join(', ')} is not among the files of ${dirname(path)})`;
    if (isListening) listener.onReply(reply);
  };

  const opening = browser.newContext({ serviceWorkers: 'block' });
  const ready = opening.then(async (context) => {
    await context.route('**', (route) =>
      answer(route, dirname(path), (url) => url !== '/favicon.ico' && notFound.push(url)),
    );
    const page = await context.newPage();
    page.on('crash', () => lose('crashed its page')).on('close', () => lose('closed its page'));
    await page.goto(ORIGIN);
    // A raw binding delivers each reply at once, even if the page then hangs.
    const session = await context.newCDPSession(page);
    session.on('Runtime.bindingCalled', ({ payload }) => hear(decode(payload) as Reply));
    await session.send('Runtime.enable');
    await session.send('Runtime.addBinding', { name: 'sendReply' });
    const args = [kind, `/${encodeURIComponent(basename(path))}`].map((each) => JSON.stringify(each)).join();
    await page.evaluate(`import('${PAGE_SCRIPT}').then((page) => page.startServing(${args}))`);
    return session;
  });
  const fail = (error: unknown): void => lose(`lost its page (${messageOf(error).split('\n')[0]})`);

  return {
    send(request) {
      const expression = `receiveRequest(${JSON.stringify(encode(request))})`;
      ready.then((session) => session.send('Runtime.evaluate', { expression })).catch(fail);
    },
    async stop() {
      isListening = false;
      await opening.then((context) => context.close()).catch(() => {});
    },
  };
}

export async function browserLauncher(kind: Kind, path: string): Promise<Launcher> {
  const browser = await launchChromium();
  return { launch: (listener) => launchPage(browser, kind, path, listener), close: () => browser.close() };
}
